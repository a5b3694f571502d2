import { rowOf } from '../stats/arrays'
import type { Batch, Weights } from './model'
import type { Outputs } from './program'
import { GRADIENT } from './recorder'

const BETA1 = 0.9
const BETA2 = 0.999
const EPSILON = 1e-8

/**
 * One step of Adam (Kingma and Ba, 2015), in place. `step` counts from 1. `moments` starts empty.
 * Of a lookup table only the rows that the batch read are moved, as in PyTorch's SparseAdam.
 */
export function adamStep(
  weights: Weights,
  moments: Weights,
  { outputs, ids = {} }: { outputs: Outputs; ids?: Batch['ids'] },
  step: number,
  rateOf: (name: string) => number,
): void {
  const correction = Math.sqrt(1 - BETA2 ** step) / (1 - BETA1 ** step)
  for (const [name, { shape, values }] of Object.entries(weights)) {
    const gradient = outputs[GRADIENT + name] as Float32Array | undefined
    if (!gradient) continue
    // A weight's two moments lie side by side, so that the loop streams through one array.
    moments[name] ??= { shape: [...shape, 2], values: new Float32Array(2 * values.length) }
    const state = moments[name].values
    const rate = rateOf(name) * correction
    if (name in ids) {
      const width = shape[1]
      for (const [id, total] of sumRowsById(gradient, width, ids[name])) {
        update(rowOf(values, width, id), rowOf(state, 2 * width, id), total, rate)
      }
    } else {
      update(values, state, gradient, rate)
    }
  }
}

function update(values: Float32Array, state: Float32Array, gradient: Float32Array, rate: number) {
  for (let i = 0; i < values.length; i++) {
    const g = gradient[i]
    const mean = (state[2 * i] = BETA1 * state[2 * i] + (1 - BETA1) * g)
    const square = (state[2 * i + 1] = BETA2 * state[2 * i + 1] + (1 - BETA2) * g * g)
    values[i] -= (rate * mean) / (Math.sqrt(square) + EPSILON)
  }
}

/** Adds each repeated id's row into its first, in place. */
function sumRowsById(gradient: Float32Array, width: number, ids: Int32Array) {
  const totals = new Map<number, Float32Array>()
  ids.forEach((id, row) => {
    const total = totals.get(id)
    if (total) for (let j = 0; j < width; j++) total[j] += gradient[row * width + j]
    else totals.set(id, rowOf(gradient, width, row))
  })
  return totals
}
