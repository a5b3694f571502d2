import { range, rowOf } from '../stats/arrays'
import type { Progress } from '../stats/progress'
import { bertBatch } from './bert'
import type { Program } from './program'

// Small enough for a batch's activations to stay in the processor's cache.
const TOKENS_PER_BATCH = 1024

/** Runs a program whose output `vectors` has a row for each text. Like lengths share a batch. */
export async function encodeTexts(
  program: Program,
  texts: Int32Array[],
  { progress, alone }: { progress?: Progress; alone?: boolean } = {},
): Promise<Float32Array[]> {
  const order = range(texts.length).sort((a, b) => texts[b].length - texts[a].length)
  const result = new Array<Float32Array>(texts.length)
  for (let done = 0; done < order.length;) {
    const members = order.slice(
      done,
      done + (alone ? 1 : Math.ceil(TOKENS_PER_BATCH / texts[order[done]].length)),
    )
    const { vectors } = await program.run(bertBatch(members.map((i) => texts[i])))
    members.forEach((i, row) => (result[i] = rowOf(vectors, vectors.length / members.length, row)))
    done += members.length
    progress?.(done, order.length)
  }
  return result
}
