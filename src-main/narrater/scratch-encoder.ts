import { bertConfig, type Checkpoint } from '../neural/checkpoint'
import { wordPieceDefinition } from '../text/tokenizer'
import { wordsOf } from '../text/words'

const MAX_WORDS = 8000

/** A small untrained BERT whose vocabulary is the texts' commonest words. It needs no download. */
export function scratchEncoder(texts: string[], maxTokens: number): Checkpoint {
  // The tokenizer strips accents, so the vocabulary must too.
  const uses = new Map<string, number>()
  for (const text of texts)
    for (const word of wordsOf(text.normalize('NFD').replace(/\p{Mn}/gu, '')))
      uses.set(word, (uses.get(word) ?? 0) + 1)
  const counts = [...uses].sort((a, b) => b[1] - a[1])
  const marks = ['[PAD]', '[UNK]', '[CLS]', '[SEP]', '.', ',']
  const vocabulary = [...marks, ...counts.slice(0, MAX_WORDS).map(([word]) => word)]
  return {
    config: bertConfig.parse({
      vocab_size: vocabulary.length,
      hidden_size: 48,
      intermediate_size: 96,
      num_hidden_layers: 2,
      num_attention_heads: 2,
      max_position_embeddings: maxTokens,
    }),
    tokenizer: wordPieceDefinition(vocabulary, true),
    weights: {},
  }
}
