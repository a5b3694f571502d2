import { Tokenizer } from '@huggingface/tokenizers'

export type Tokenize = (text: string) => Int32Array

const MAX_REMEMBERED_WORDS = 500_000

/**
 * Token ids of a text's opening, between the model's start and end marks. No token spans a space,
 * so each distinct word goes through the tokenizer once, which is many times faster.
 */
export function createTokenizer(definition: object, maxTokens: number): Tokenize {
  const tokenizer = new Tokenizer(definition, {})
  const [start, end] = tokenizer.encode('').ids
  const remembered = new Map<string, number[]>()

  return (text) => {
    if (remembered.size > MAX_REMEMBERED_WORDS) remembered.clear()
    const ids = [start]
    for (const [word] of text.matchAll(/\S+/g)) {
      let pieces = remembered.get(word)
      if (!pieces) {
        pieces = tokenizer.encode(word, { add_special_tokens: false }).ids
        remembered.set(word, pieces)
      }
      for (const piece of pieces) ids.push(piece)
      if (ids.length >= maxTokens - 1) break
    }
    ids.length = Math.min(ids.length, maxTokens - 1)
    ids.push(end)
    return Int32Array.from(ids)
  }
}

/** The tokenizer.json of a BERT that was published with a vocabulary list alone. */
export function wordPieceDefinition(vocabulary: string[], lowercase: boolean): object {
  const id = (token: string) => vocabulary.indexOf(token)
  return {
    added_tokens: [],
    normalizer: { type: 'BertNormalizer', clean_text: true, handle_chinese_chars: true, lowercase },
    pre_tokenizer: { type: 'BertPreTokenizer' },
    post_processor: {
      type: 'BertProcessing',
      cls: ['[CLS]', id('[CLS]')],
      sep: ['[SEP]', id('[SEP]')],
    },
    decoder: null,
    model: {
      type: 'WordPiece',
      unk_token: '[UNK]',
      continuing_subword_prefix: '##',
      vocab: Object.fromEntries(vocabulary.map((token, index) => [token, index])),
    },
  }
}
