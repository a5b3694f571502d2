import { sum } from 'simple-statistics'
import type { Model, Outputs } from '../neural/model'
import { compile, type Program } from '../neural/program'
import type { Runtime } from '../neural/device'
import { argmax, chunks, range, rowOf, softmax, stack } from '../stats/arrays'
import { candidateModel } from './candidates'
import { classCount, widthsOf } from './config'
import { narrater } from './network'
import type { Narrater } from './trained'
import { textVectors, windowInputs, type Window } from './windows'

/** The network's reading of one window. All but the components are those of its last row. */
export interface Estimate {
  /** Each shock's part and noise, in a row. */
  components(row: number): Float32Array
  class: number
  probabilities: number[]
  /** Zero without topics, and for noise. */
  topic: number
  sentiment: number
}

export interface Trial {
  /** How many rows follow the one whose text is tried. */
  later?: number
  /** The mood that goes with each candidate, in the place of its row's. */
  moods?: number[]
}

export interface Inference extends AsyncDisposable {
  estimate(window: Window<Float32Array>): Promise<Estimate>
  /** One estimate for each candidate in the place of a row's text, with equation 7's last row. */
  tryCandidates(
    window: Window<Float32Array>,
    candidates: Float32Array[],
    trial?: Trial,
  ): Promise<(Estimate & { fused: Float32Array })[]>
}

// Each batch computes the window again, and a larger one falls out of the processor's cache.
const CANDIDATES_PER_BATCH = 128

export function createInference(
  { network, weights }: Pick<Narrater, 'network' | 'weights'>,
  runtime: Runtime,
): Inference {
  const size = network.window
  const programs = new Map<string, Promise<Program>>()
  const compiled = (name: string, model: Model) =>
    programs.get(name) ??
    programs.set(name, compile(model, weights, runtime, { frozen: true })).get(name)!

  const inputsOf = (window: Window<Float32Array>) => ({
    ...windowInputs(network, [window]),
    vectors: textVectors(
      network.width,
      range(size).map((row) => window.rows.at(row)?.text),
    ),
  })
  function estimateAt(outputs: Outputs, index: number, last: number): Estimate {
    const { components, classScores, sentiment } = outputs
    const chances = softmax([...rowOf(classScores, classCount(network), index * size + last)])
    const byClass = chunks(chances, network.topics)
    const probabilities = byClass.map((topics) => sum(topics))
    return {
      components: (row) => rowOf(components, network.components, index * size + row),
      class: argmax(probabilities),
      probabilities,
      topic: argmax(byClass[argmax(probabilities)]),
      sentiment: sentiment[index * size + last],
    }
  }

  return {
    async estimate(window) {
      const whole = await compiled('whole', (scope) =>
        narrater(scope, network, scope.input('vectors', [size, network.width]), 1),
      )
      const outputs = await whole.run({ sizes: {}, inputs: inputsOf(window) })
      return estimateAt(outputs, 0, window.rows.length - 1)
    },

    async tryCandidates(window, candidates, { later = 0, moods } = {}) {
      const fast = await compiled(`candidates/${later}`, candidateModel(network, later))
      const last = window.rows.length - 1
      const places = range(later + 1, last - later).map(
        (row, i) => [`place${i}`, new Float32Array(size).fill(1, row, row + 1)] as const,
      )
      const shared = { ...inputsOf(window), ...Object.fromEntries(places) }
      const estimates = []
      for (const group of chunks(range(candidates.length), CANDIDATES_PER_BATCH)) {
        const outputs = await fast.run({
          sizes: { batch: group.length },
          inputs: {
            ...shared,
            candidates: stack(group.map((i) => candidates[i])),
            candidateContext: stack(
              group.map((i) => [1, moods?.[i] ?? window.rows[last - later].mood]),
            ),
          },
        })
        for (const index of group.keys()) {
          const fused = rowOf(outputs.fused, widthsOf(network).joint, index * size + last).slice()
          estimates.push({ ...estimateAt(outputs, index, last), fused })
        }
      }
      return estimates
    },

    async [Symbol.asyncDispose]() {
      for (const program of programs.values()) await (await program)[Symbol.asyncDispose]()
    },
  }
}
