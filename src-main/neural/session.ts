import { availableParallelism } from 'node:os'
import ort from 'onnxruntime-node'
import type { Runtime } from './device'
import { AXES, type Outputs, type Sizes, type Weights } from './model'
import { encodeOnnx, type OnnxGraph } from './onnx'

export type Tensors = Record<string, ort.Tensor>

/** Loads a graph into ONNX Runtime. The `resident` outputs stay in a WebGPU device's memory. */
export function openSession(
  graph: OnnxGraph,
  { device, threads }: Runtime,
  resident: string[] = [],
) {
  const locations = graph.outputs.map(
    ({ name }) => [name, resident.includes(name) ? 'gpu-buffer' : 'cpu'] as const,
  )
  return ort.InferenceSession.create(encodeOnnx(graph), {
    intraOpNumThreads: threads || availableParallelism(),
    executionProviders: [device],
    ...(device === 'webgpu' && { preferredOutputLocation: Object.fromEntries(locations) }),
    logSeverityLevel: 3,
    // Each batch has its own shape, and a memory plan for each would only pile up.
    enableMemPattern: false,
  })
}

export const floats = (values: Float32Array, shape = [values.length]) =>
  new ort.Tensor('float32', values, shape)

/** Those of the sizes and the fed values that a graph reads. */
export function inputsOf({ inputs }: OnnxGraph, sizes: Sizes, fed: Weights): Tensors {
  const tensors: Tensors = {}
  for (const { name } of inputs) {
    const axis = AXES.find((one) => one === name)
    if (axis) tensors[name] = new ort.Tensor('int64', [sizes[axis]!], [1])
    else if (name in fed) tensors[name] = floats(fed[name].values, fed[name].shape)
  }
  return tensors
}

export const valuesOf = (tensors: Tensors): Outputs =>
  Object.fromEntries(
    Object.entries(tensors).map(([name, { data }]) => [name, data as Float32Array]),
  )
