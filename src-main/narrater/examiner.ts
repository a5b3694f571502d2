import type * as tf from '@tensorflow/tfjs'
import { bert, bertBatch } from '../neural/bert'
import type { BertConfig } from '../neural/checkpoint'
import { encodeTexts } from '../neural/encode'
import type { Batch, Weights } from '../neural/model'
import { compile, meanLoss } from '../neural/program'
import type { Runtime } from '../neural/device'
import { chunks } from '../stats/arrays'
import { randomStream } from '../stats/random'
import type { Course } from './course'
import type { LabelledText } from './texts'
import { mainScores, scoreCases, type Case, type MainScores } from './validation'
import { textVectors } from './windows'

const BATCH = 32
const PERMUTATIONS = 10

export const compileEncoder = (encoder: BertConfig, weights: Weights, runtime: Runtime) =>
  compile(
    (scope) => ({ vectors: bert(scope, encoder, scope.size('batch'), 'cls') }),
    weights,
    runtime,
  )

export interface Permutations {
  intact: MainScores
  /** For each kind of input, the scores with it shuffled among the segments, ten times over. */
  shuffled: Record<string, MainScores[]>
}

/** Puts a course's segments to a network, whose weights may change between one call and the next. */
export async function createExaminer<S>(
  course: Course<S>,
  encoder: BertConfig,
  weights: Weights,
  runtime: Runtime,
) {
  const encode = await compileEncoder(encoder, weights, runtime)
  const evaluate = await compile(course.model(), weights, runtime)
  const vectors = new Map<LabelledText | undefined, Float32Array>()

  const cachedBatch = (segments: S[]): Batch => ({
    sizes: { batch: segments.length },
    inputs: {
      ...course.inputsOf(segments),
      vectors: textVectors(
        encoder.hidden_size,
        segments.flatMap(course.textsOf).map((text) => vectors.get(text)),
      ),
    },
  })

  /** `shown` is what the network reads in the place of each segment. */
  async function examine(segments: S[], shown = segments): Promise<Case[]> {
    const cases: Case[] = []
    for (const group of chunks(shown, BATCH))
      cases.push(
        ...course.casesOf(
          segments.slice(cases.length, cases.length + BATCH),
          await evaluate.run(cachedBatch(group)),
        ),
      )
    return cases
  }
  const mainScoresOf = async (segments: S[], shown?: S[]) =>
    mainScores(scoreCases(await examine(segments, shown), course.classes))

  return {
    ...{ cachedBatch, examine, mainScoresOf },
    vectorOf: (text: LabelledText) => vectors.get(text)!,

    /** Caches the encoder's present reading of the texts. */
    async read(texts: LabelledText[]): Promise<void> {
      const encoded = await encodeTexts(
        encode,
        texts.map(({ tokens }) => tokens),
      )
      texts.forEach((text, i) => vectors.set(text, encoded[i]))
    },

    jointBatch(segments: S[]): Batch {
      const { sizes, inputs, ids } = bertBatch(
        segments.flatMap(course.textsOf).map((text) => text?.tokens ?? Int32Array.of(0)),
      )
      return {
        sizes: { ...sizes, batch: segments.length },
        inputs: { ...inputs, ...course.inputsOf(segments) },
        ids,
      }
    },

    loss: (batches: S[][]) => meanLoss(evaluate, batches.map(cachedBatch)),

    /** Section 5.2. */
    async permute(
      segments: S[],
      advance: (done: number, total: number) => void,
    ): Promise<Permutations> {
      const swaps = Object.entries(course.swaps)
      const shuffled: Permutations['shuffled'] = Object.fromEntries(
        swaps.map(([name]) => [name, []]),
      )
      for (let round = 0; round < PERMUTATIONS; round++) {
        advance(round, PERMUTATIONS)
        const donors = randomStream('permutation', round).shuffled(segments)
        for (const [name, swap] of swaps)
          shuffled[name].push(
            await mainScoresOf(
              segments,
              segments.map((segment, i) => swap(segment, donors[i])),
            ),
          )
      }
      return { intact: await mainScoresOf(segments), shuffled }
    },

    /** Each attention layer's weights on one segment: [heads, queries, keys]. */
    async attention(segment: S): Promise<Record<string, number[][][]>> {
      const shapes: Record<string, number[]> = {}
      await using watched = await compile(
        (scope) => {
          const maps: Record<string, tf.Tensor> = {}
          course.model()({
            ...scope,
            watch: (layer, map) => void ([maps[layer], shapes[layer]] = [map, map.shape]),
          })
          return maps
        },
        weights,
        runtime,
      )
      const maps = Object.entries(await watched.run(cachedBatch([segment]))).map(
        ([layer, values]) => {
          const [, , queries, keys] = shapes[layer]
          const rounded = Array.from(values, (value) => Number(value.toFixed(4)))
          return [layer.replace('.attention', ''), chunks(chunks(rounded, keys), queries)] as const
        },
      )
      return Object.fromEntries(maps)
    },

    async [Symbol.asyncDispose]() {
      for (const program of [encode, evaluate]) await program[Symbol.asyncDispose]()
    },
  }
}
