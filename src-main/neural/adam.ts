import { rowOf } from '../stats/arrays'
import type { Batch, Outputs, Weights } from './model'
import { GRADIENT } from './scope'

// Adam (Kingma and Ba, 2015).

export const BETA1 = 0.9
export const BETA2 = 0.999
export const EPSILON = 1e-8

/** What the rate is multiplied by, since the moments start at zero. `step` counts from 1. */
export const correctionAt = (step: number) => Math.sqrt(1 - BETA2 ** step) / (1 - BETA1 ** step)

/** A weight's values, the mean of its gradients, and the mean of their squares. */
export function stateOf(weights: Weights, moments: Weights, name: string): Float32Array[] {
  const { shape, values } = weights[name]
  const moment = (kind: string) =>
    (moments[`${kind}:${name}`] ??= { shape, values: new Float32Array(values.length) }).values
  return [values, moment('mean'), moment('square')]
}

/**
 * One step, in place, for each weight that has a gradient among the outputs. `moments` starts empty.
 * Of a lookup table only the rows that the batch read are moved, as in PyTorch's SparseAdam.
 */
export function adamStep(
  weights: Weights,
  moments: Weights,
  { outputs, ids = {} }: { outputs: Outputs; ids?: Batch['ids'] },
  step: number,
  rateOf: (name: string) => number,
): void {
  for (const [name, { shape }] of Object.entries(weights)) {
    const gradient = outputs[GRADIENT + name] as Float32Array | undefined
    if (!gradient) continue
    const state = stateOf(weights, moments, name)
    const rate = rateOf(name) * correctionAt(step)
    if (name in ids) {
      const width = shape[1]
      for (const [id, total] of sumRowsById(gradient, width, ids[name]))
        update(state, id * width, total, rate)
    } else {
      update(state, 0, gradient, rate)
    }
  }
}

function update(
  [values, means, squares]: Float32Array[],
  start: number,
  gradient: Float32Array,
  rate: number,
) {
  for (let i = 0; i < gradient.length; i++) {
    const g = gradient[i]
    const at = start + i
    const mean = (means[at] = BETA1 * means[at] + (1 - BETA1) * g)
    const square = (squares[at] = BETA2 * squares[at] + (1 - BETA2) * g * g)
    values[at] -= (rate * mean) / (Math.sqrt(square) + EPSILON)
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
