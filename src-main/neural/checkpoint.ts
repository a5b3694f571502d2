import { z } from 'zod'
import type { Weights } from './model'

const size = z.int().positive()

/** The part of a Hugging Face config.json that fixes a BERT's shape. */
export const bertConfig = z.object({
  model_type: z.literal('bert').default('bert'),
  hidden_act: z.literal('gelu').default('gelu'),
  position_embedding_type: z.literal('absolute').default('absolute'),
  vocab_size: size,
  hidden_size: size,
  intermediate_size: size,
  num_hidden_layers: size,
  num_attention_heads: size,
  max_position_embeddings: size,
  type_vocab_size: size.default(2),
  layer_norm_eps: z.number().default(1e-12),
})
export type BertConfig = z.infer<typeof bertConfig>

/** A BERT with all that is needed to read text. `tokenizer` is a Hugging Face tokenizer.json. */
export interface Checkpoint {
  config: BertConfig
  tokenizer: object
  weights: Weights
}

/** The encoder's weights under one spelling, without any pretraining heads. */
export function encoderWeights(published: Weights): Weights {
  const renamed = Object.entries(published).map(([name, weight]) => {
    const plain = name.replace(/^bert\./, '')
    return [plain.replace(/\.gamma$/, '.weight').replace(/\.beta$/, '.bias'), weight] as const
  })
  return Object.fromEntries(renamed.filter(([name]) => isEncoderWeight(name)))
}

export function isEncoderWeight(name: string): boolean {
  return /^(embeddings|encoder)\./.test(name)
}
