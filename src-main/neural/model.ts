import type { Tensor } from '@tensorflow/tfjs'

/** The extents that may change from one run of a model to the next. */
export const AXES = ['batch', 'tokens'] as const
export type Axis = (typeof AXES)[number]
export type Sizes = Partial<Record<Axis, number>>

/** How a new weight starts: a scheme, one value for all entries, or a value for each position. */
export type Initial = 'glorot' | 'embedding' | number | ((index: number) => number)

/** All that a model can ask of the runtime that runs it. */
export interface Scope {
  size(axis: Axis): number
  input(name: string, shape: number[]): Tensor
  weight(name: string, shape: number[], initial: Initial): Tensor
  /**
   * `count` rows of a weight table, chosen by the ids fed under the table's name. The rows are
   * gathered outside the graph, so a step touches only the words that it reads.
   */
  lookup(table: string, shape: [rows: number, width: number], count: number): Tensor
  dropout(x: Tensor): Tensor
  /** Is shown each attention layer's weights, [batch, heads, queries, keys]. */
  watch?(layer: string, weights: Tensor): void
}

/** A network in TensorFlow.js operations. Training differentiates the output named `loss`. */
export type Model = (scope: Scope) => Record<string, Tensor>

export interface Weight {
  shape: number[]
  values: Float32Array
}
export type Weights = Record<string, Weight>

export interface Batch {
  sizes: Sizes
  inputs: Record<string, Float32Array>
  ids?: Record<string, Int32Array>
}

export type Outputs = Record<string, Float32Array>
