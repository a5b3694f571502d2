import { compile, type Outputs, type Runtime } from '../neural/program'
import { argmax, chunks, range, rowOf, stack } from '../stats/arrays'
import { CLASSES } from '../text/classes'
import { candidateModel } from './candidates'
import { narrater } from './network'
import type { Narrater } from './trained'
import { textVectors, windowInputs, type Window } from './windows'

/** The network's reading of one window. Class and sentiment are those of its last row. */
export interface Estimate {
  /** Demand, supply and noise in a row. */
  components(row: number): Float32Array
  class: number
  sentiment: number
}

export interface Inference extends AsyncDisposable {
  estimate(window: Window<Float32Array>): Promise<Estimate>
  /** One estimate for each candidate in the place of the last row's text. */
  tryCandidates(window: Window<Float32Array>, candidates: Float32Array[]): Promise<Estimate[]>
}

const CANDIDATES_PER_BATCH = 64

export async function createInference(
  { network, weights }: Pick<Narrater, 'network' | 'weights'>,
  runtime: Runtime,
): Promise<Inference> {
  const size = network.window
  const whole = await compile(
    (scope) => narrater(scope, network, scope.input('vectors', [size, network.width]), 1),
    weights,
    runtime,
    { frozen: true },
  )
  const fast = await compile(candidateModel(network), weights, runtime, { frozen: true })

  const inputsOf = (window: Window<Float32Array>) => ({
    ...windowInputs(network, [window]),
    vectors: textVectors(network, [window], (vector) => vector),
  })
  const estimateAt = (outputs: Outputs, index: number, last: number): Estimate => ({
    components: (row) => rowOf(outputs.components, CLASSES.length, index * size + row),
    class: argmax(rowOf(outputs.classScores, CLASSES.length, index * size + last)),
    sentiment: outputs.sentiment[index * size + last],
  })

  return {
    async estimate(window) {
      return estimateAt(
        await whole.run({ sizes: {}, inputs: inputsOf(window) }),
        0,
        window.rows.length - 1,
      )
    },
    async tryCandidates({ rows, knowledge }, candidates) {
      const last = rows.length - 1
      const shared = inputsOf({
        rows: rows.with(last, { ...rows[last], text: candidates[0] }),
        knowledge,
      })
      const isLast = new Float32Array(size).fill(1, last, last + 1)
      const estimates: Estimate[] = []
      for (const group of chunks(candidates, CANDIDATES_PER_BATCH)) {
        const outputs = await fast.run({
          sizes: { batch: group.length },
          inputs: { ...shared, isLast, candidates: stack(group) },
        })
        estimates.push(...range(group.length).map((index) => estimateAt(outputs, index, last)))
      }
      return estimates
    },
    async [Symbol.asyncDispose]() {
      for (const program of [whole, fast]) await program[Symbol.asyncDispose]()
    },
  }
}
