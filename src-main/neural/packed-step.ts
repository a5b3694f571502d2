import { BETA1, BETA2, EPSILON } from './adam'
import { Graph } from './graph'
import type { OnnxGraph, OnnxPort } from './onnx'
import type { Recording } from './recorder'
import { GRADIENT } from './scope'

/** In the order of Adam's state. The graph gives each back as `next:<name>`. */
export const STATE = ['values', 'means', 'squares']
export const NEXT_STATE = STATE.map((name) => `next:${name}`)

export interface PackedStep {
  graph: OnnxGraph
  /** Where each weight lies in the state's vectors. */
  places: { name: string; start: number; end: number }[]
  /** Reads the state back from a device's memory. */
  download: OnnxGraph
}

/**
 * A training step with Adam inside the graph, fed a `rate`. All weights but the lookup tables lie in
 * one vector, since a graphics card pays for each operation and each copy more than for their size.
 */
export function packStep(
  { graph: step, feeds }: Recording,
  shareOf: (weight: string) => number,
): PackedStep {
  const given = new Set(step.outputs.map(({ name }) => name))
  let size = 0
  const places = feeds
    .filter(({ kind, name }) => kind === 'weight' && given.has(GRADIENT + name))
    .map(({ name, shape }) => ({
      name,
      shape,
      start: size,
      end: (size += shape.reduce((a, b) => a * b, 1)),
    }))
  const shares = new Float32Array(size)
  for (const { name, start, end } of places) shares.fill(shareOf(name), start, end)

  const before = new Graph('unpack')
  const unpacked = before.finish(
    places.map(({ name, shape, start, end }) => {
      const slice = before.node('Slice', [
        'values',
        before.integers([start]),
        before.integers([end]),
      ])
      return { name, shape, value: before.reshape(slice, shape) }
    }),
  )

  const adam = new Graph('adam')
  const apply = (op: string, ...inputs: string[]) => adam.node(op, inputs)
  const blend = (old: string, fresh: string, beta: number) =>
    apply('Add', apply('Mul', old, adam.scalar(beta)), apply('Mul', fresh, adam.scalar(1 - beta)))
  const flat = places.map(({ name }) => apply('Reshape', GRADIENT + name, adam.integers([-1])))
  const gradient = adam.node('Concat', flat, { axis: 0 })
  const means = blend('means', gradient, BETA1)
  const squares = blend('squares', apply('Mul', gradient, gradient), BETA2)
  const direction = apply('Div', means, apply('Add', apply('Sqrt', squares), adam.scalar(EPSILON)))
  const rates = apply('Mul', 'rate', adam.constant(shares, [size]))
  const values = apply('Sub', 'values', apply('Mul', direction, rates))
  const updated = adam.finish(
    [values, means, squares].map((value, i) => ({ name: NEXT_STATE[i], value, shape: [size] })),
  )

  const port = (name: string, length = size): OnnxPort => ({
    name,
    element: 'float32',
    shape: [length],
  })
  const state = STATE.map((name) => port(name))
  const isPacked = (port: string) =>
    places.some(({ name }) => port === name || port === GRADIENT + name)
  const parts = [unpacked, step, updated]
  return {
    places,
    graph: {
      nodes: parts.flatMap(({ nodes }) => nodes),
      constants: parts.flatMap(({ constants }) => constants),
      inputs: [...state, port('rate', 1), ...step.inputs.filter(({ name }) => !isPacked(name))],
      outputs: [...updated.outputs, ...step.outputs.filter(({ name }) => !isPacked(name))],
    },
    download: {
      ...new Graph().finish(
        STATE.map((value, i) => ({ name: NEXT_STATE[i], value, shape: [size] })),
      ),
      inputs: state,
    },
  }
}
