import type { Model, Outputs } from '../neural/model'
import { compile, type Program } from '../neural/program'
import type { Runtime } from '../neural/device'
import { argmax, chunks, range, rowOf, stack } from '../stats/arrays'
import { candidateModel } from './candidates'
import { classCount } from './config'
import { narrater } from './network'
import type { Narrater } from './trained'
import { textVectors, windowInputs, type Window } from './windows'

/** The network's reading of a window's last row. */
export interface Reading {
  /** Each shock's part, and noise. */
  components: number[]
  class: number
  probabilities: number[]
  /** Zero without topics, and for noise. */
  topic: number
  sentiment: number
}

/** A reading with one candidate as a row's text. */
export interface Tried extends Reading {
  /** Equation 7's last row. */
  fused: Float32Array
  /** Against the trial's `actual` values. */
  rmse: number
}

export interface Trial {
  /** How many rows follow the one whose text is tried. */
  later?: number
  /** The mood that goes with each candidate, in the place of its row's. */
  moods?: number[]
  /** What the first rows' components should add up to, or NaN. */
  actual?: number[]
}

export interface Inference extends AsyncDisposable {
  /** One reading for each row. */
  estimate(window: Window<Float32Array>): Promise<Reading[]>
  tryCandidates(
    window: Window<Float32Array>,
    candidates: Float32Array[],
    trial?: Trial,
  ): Promise<Tried[]>
}

// Each batch computes the window again, and a larger one falls out of the processor's cache.
const CANDIDATES_PER_BATCH = 1024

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
  const [classes, { topics }] = [classCount(network), network]
  // Plain loops, as this runs for every article.
  function readingAt({ components, classScores, sentiment }: Outputs, index: number): Reading {
    const scores = rowOf(classScores, classes, index)
    const top = scores[argmax(scores)]
    const probabilities = new Array<number>(network.components).fill(0)
    let total = 0
    for (let i = 0; i < classes; i++) {
      const weight = Math.exp(scores[i] - top)
      probabilities[Math.floor(i / topics)] += weight
      total += weight
    }
    const parts: number[] = []
    for (let i = 0; i < network.components; i++) {
      probabilities[i] /= total
      parts.push(components[index * network.components + i])
    }
    const best = argmax(probabilities)
    const topic = topics > 1 ? argmax(rowOf(scores, topics, best)) : 0
    return { components: parts, class: best, probabilities, topic, sentiment: sentiment[index] }
  }

  return {
    async estimate(window) {
      const whole = await compiled('whole', (scope) =>
        narrater(scope, network, scope.input('vectors', [size, network.width]), 1),
      )
      const outputs = await whole.run({ sizes: {}, inputs: inputsOf(window) })
      return window.rows.map((_, row) => readingAt(outputs, row))
    },

    async tryCandidates(window, candidates, { later = 0, moods, actual } = {}) {
      const fast = await compiled(
        `candidates/${later}/${!actual}`,
        candidateModel(network, later, Boolean(actual)),
      )
      const known = range(actual?.length ?? 0).filter((row) => Number.isFinite(actual![row]))
      const last = window.rows.length - 1
      const places = range(later + 1, last - later).map(
        (row, i) => [`place${i}`, new Float32Array(size).fill(1, row, row + 1)] as const,
      )
      const shared = { ...inputsOf(window), ...Object.fromEntries(places) }
      const estimates: Tried[] = []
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
          const tried = readingAt(outputs, index) as Tried
          let squares = 0
          for (const row of known)
            squares += (outputs.fitted[index * size + row] - actual![row]) ** 2
          tried.rmse = Math.sqrt(squares / (known.length || 1))
          tried.fused = rowOf(outputs.fused, outputs.fused.length / group.length, index)
          estimates.push(tried)
        }
      }
      return estimates
    },

    async [Symbol.asyncDispose]() {
      for (const program of programs.values()) await (await program)[Symbol.asyncDispose]()
    },
  }
}
