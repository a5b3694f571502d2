import * as tf from '@tensorflow/tfjs'
import { assertFixed } from './extents'
import type { Graph } from './graph'

/** A value of the graph, and the shape that it has there. */
export interface Recorded {
  name: string
  shape: number[]
}

export interface KernelCall {
  graph: Graph
  inputs: Record<string, tf.TensorInfo>
  attrs: Record<string, unknown>
  /** The graph's name for a tensor, seen in the given shape. */
  nameOf: (tensor: tf.TensorInfo, shape?: number[]) => string
}

type Kernel = (call: KernelCall) => Recorded

const unary =
  (op: string): Kernel =>
  ({ graph, inputs: { x }, nameOf }) => ({ name: graph.node(op, [nameOf(x)]), shape: x.shape })

const binary =
  (op: string): Kernel =>
  ({ graph, inputs: { a, b }, nameOf }) => ({
    name: graph.node(op, [nameOf(a), nameOf(b)]),
    shape: tf.backend_util.assertAndGetBroadcastShape(a.shape, b.shape),
  })

const reduction =
  (op: 'ReduceSum' | 'ReduceMean' | 'ReduceMax'): Kernel =>
  ({ graph, inputs: { x }, attrs, nameOf }) => {
    const axes = tf.util.parseAxisParam((attrs.axis ?? attrs.reductionIndices) as number[], x.shape)
    const [kept, reduced] = tf.backend_util.computeOutAndReduceShapes(x.shape, axes)
    // A mean's gradient holds its divisor as a constant, which a free axis would falsify.
    if (op === 'ReduceMean') assertFixed(reduced, 'a mean')
    const keepdims = Number(Boolean(attrs.keepDims))
    return {
      name:
        op === 'ReduceSum'
          ? graph.node(op, [nameOf(x), graph.integers(axes)], { keepdims })
          : graph.node(op, [nameOf(x)], { keepdims, axes }),
      shape: keepdims ? tf.backend_util.expandShapeToKeepDim(kept, axes) : kept,
    }
  }

const matMul: Kernel = ({ graph, inputs: { a, b }, attrs, nameOf }) => {
  // TensorFlow.js makes every product a stack of matrices. Plain matrices take a faster kernel.
  const dropped = a.shape.slice(0, -2).every((extent) => extent === 1) ? a.shape.length - 2 : 0
  const [left, right] = [a, b].map((tensor, side) => {
    const shape = tensor.shape.slice(dropped)
    const name = nameOf(tensor, shape)
    if (!(side ? attrs.transposeB : attrs.transposeA)) return { name, shape }
    const last = shape.length - 1
    const perm = [...shape.keys()].with(last - 1, last).with(last, last - 1)
    return { name: graph.node('Transpose', [name], { perm }), shape: perm.map((i) => shape[i]) }
  })
  const shape = [...left.shape.slice(0, -1), ...right.shape.slice(-1)]
  return { name: graph.node('MatMul', [left.name, right.name]), shape }
}

/** One ONNX node, or a few, for each TensorFlow.js kernel that the networks and gradients use. */
export const KERNELS: Record<string, Kernel> = {
  Add: binary('Add'),
  Sub: binary('Sub'),
  Multiply: binary('Mul'),
  RealDiv: binary('Div'),
  Maximum: binary('Max'),
  Neg: unary('Neg'),
  Sqrt: unary('Sqrt'),
  Exp: unary('Exp'),
  Log: unary('Log'),
  Erf: unary('Erf'),
  Tanh: unary('Tanh'),
  Sigmoid: unary('Sigmoid'),
  Sum: reduction('ReduceSum'),
  Mean: reduction('ReduceMean'),
  Max: reduction('ReduceMax'),
  BatchMatMul: matMul,

  // As a power, which is how ONNX Runtime recognises a layer normalisation.
  Square: ({ graph, inputs: { x }, nameOf }) => ({
    name: graph.node('Pow', [nameOf(x), graph.scalar(2)]),
    shape: x.shape,
  }),

  Softmax: ({ graph, inputs: { logits }, nameOf }) => ({
    name: graph.node('Softmax', [nameOf(logits)], { axis: -1 }),
    shape: logits.shape,
  }),

  Transpose: ({ graph, inputs: { x }, attrs, nameOf }) => {
    const perm = attrs.perm as number[]
    const shape = perm.map((axis) => x.shape[axis])
    return { name: graph.node('Transpose', [nameOf(x)], { perm }), shape }
  },

  Slice: ({ graph, inputs: { x }, attrs, nameOf }) => {
    const [begin, shape] = tf.slice_util.parseSliceParams(
      x,
      attrs.begin as number[],
      attrs.size as number[],
    )
    const start = graph.integers(begin)
    const end = graph.node('Add', [start, graph.shape(shape)])
    return { name: graph.node('Slice', [nameOf(x), start, end]), shape }
  },

  // A slice's gradient. The padding after it is found at run time, as `tokens - 1` is no multiple.
  PadV2: ({ graph, inputs: { x }, attrs, nameOf }) => {
    const paddings = attrs.paddings as [number, number][]
    const shape = paddings.map(([before, after], axis) => before + x.shape[axis] + after)
    const before = graph.integers(paddings.map(([count]) => count))
    const growth = graph.node('Sub', [graph.shape(shape), graph.shape(x.shape)])
    const pads = graph.node('Concat', [before, graph.node('Sub', [growth, before])], { axis: 0 })
    return { name: graph.node('Pad', [nameOf(x), pads]), shape }
  },
}
