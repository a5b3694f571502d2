import { bert } from '../neural/bert'
import type { Checkpoint } from '../neural/checkpoint'
import { encodeTexts } from '../neural/encode'
import { compile } from '../neural/program'
import type { Runtime } from '../neural/device'
import type { Progress } from '../stats/progress'
import { createTokenizer } from './tokenizer'

export interface Embedder extends AsyncDisposable {
  embed(texts: string[], progress?: Progress): Promise<Float32Array[]>
}

/** Text embeddings from a BERT. Sentence-embedding models pool by the mean, the Narrater by CLS. */
export async function createEmbedder(
  { config, tokenizer, weights }: Checkpoint,
  {
    pooling,
    maxTokens,
    quantised,
  }: { pooling: 'cls' | 'mean'; maxTokens: number; quantised?: boolean },
  runtime: Runtime,
): Promise<Embedder> {
  const tokenize = createTokenizer(tokenizer, Math.min(maxTokens, config.max_position_embeddings))
  const program = await compile(
    (scope) => ({ vectors: bert(scope, config, scope.size('batch'), pooling) }),
    weights,
    runtime,
    { frozen: true, quantised },
  )
  return {
    // Integers share one scale across a batch, which would let one text sway another's vector.
    embed: (texts, progress) =>
      encodeTexts(program, texts.map(tokenize), { progress, alone: quantised }),
    [Symbol.asyncDispose]: () => program[Symbol.asyncDispose](),
  }
}
