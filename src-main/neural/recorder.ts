import * as tf from '@tensorflow/tfjs'
import { assertFixed, isFree, TRACE_SIZES } from './extents'
import { Graph } from './graph'
import { KERNELS, type Recorded } from './kernels'
import type { Model, Weights } from './model'
import type { OnnxGraph } from './onnx'
import { applyModel, differentiate, type Feed, type Supply } from './scope'

export interface Recording {
  graph: OnnxGraph
  feeds: Feed[]
}

export interface RecordOptions {
  /** The outputs become `loss` and a `gradient:<name>` for each weight and lookup. */
  gradients?: boolean
  dropout?: boolean
  /** Weights to hold as constants, which lets the runtime pack and fuse them. */
  frozen?: Weights
}

const BACKEND = 'recorder'

/** A TensorFlow.js backend that computes nothing: a tensor's data is its place in a graph. */
class RecordingBackend extends tf.KernelBackend {
  readonly graph = new Graph()
  private readonly values = new WeakMap<object, Recorded>()

  track(value: Recorded, shape = value.shape): tf.TensorInfo {
    const dataId = {}
    this.values.set(dataId, value)
    return { dataId, shape, dtype: 'float32' }
  }

  /** Reshapes are put off until a kernel reads the tensor, so a chain of them costs one node. */
  nameOf = (tensor: tf.TensorInfo, shape = tensor.shape): string => {
    const value = this.values.get(tensor.dataId)!
    return tf.util.arraysEqual(value.shape, shape)
      ? value.name
      : this.graph.reshape(value.name, shape)
  }

  override write(values: tf.backend_util.BackendValues, shape: number[]): object {
    const numbers = Float32Array.from(values as Float32Array)
    if (!shape.some(isFree)) {
      return this.track({ name: this.graph.constant(numbers, shape), shape }).dataId
    }
    // Gradients make tensors of ones in the shape of a batch.
    if (numbers.some((value) => value !== numbers[0])) assertFixed(shape, 'a constant')
    const name = this.graph.node('Expand', [this.graph.scalar(numbers[0]), this.graph.shape(shape)])
    return this.track({ name, shape }).dataId
  }

  override disposeData = () => true
  override incRef = () => undefined
  override refCount = () => 1
  override numDataIds = () => 0
  override floatPrecision = () => 32 as const
  override dispose = () => undefined
}

function register(kernelName: string, run: (call: KernelArguments) => tf.TensorInfo): void {
  tf.registerKernel({
    kernelName,
    backendName: BACKEND,
    kernelFunc: run as unknown as tf.KernelFunc,
  })
}

interface KernelArguments {
  backend: RecordingBackend
  inputs: Record<string, tf.TensorInfo>
  attrs: Record<string, unknown>
}

for (const [name, kernel] of Object.entries(KERNELS)) {
  register(name, ({ backend, inputs, attrs }) =>
    backend.track(kernel({ graph: backend.graph, nameOf: backend.nameOf, inputs, attrs })),
  )
}
register('Reshape', ({ inputs: { x }, attrs }) => ({
  dataId: x.dataId,
  dtype: x.dtype,
  shape: tf.util.inferFromImplicitShape(attrs.shape as number[], tf.util.sizeFromShape(x.shape)),
}))
for (const name of ['Identity', 'Cast']) {
  register(name, ({ inputs: { x } }) => ({ dataId: x.dataId, dtype: x.dtype, shape: x.shape }))
}
// Silences the library's advice to install its native backend.
tf.enableProdMode()

/** Runs a model once on placeholders and returns what it did as an ONNX graph. */
export async function record(model: Model, options: RecordOptions = {}): Promise<Recording> {
  const backend = new RecordingBackend()
  tf.registerBackend(BACKEND, () => backend, -1)
  await tf.setBackend(BACKEND)
  try {
    let recording!: Recording
    tf.tidy(() => void (recording = trace(model, backend, options)))
    return recording
  } finally {
    tf.removeBackend(BACKEND)
  }
}

function trace(model: Model, backend: RecordingBackend, options: RecordOptions): Recording {
  const { graph } = backend
  const placeholders = new Map<string, { feed: Feed; tensor: tf.Tensor }>()
  const tensorOf = (feed: Feed): tf.Tensor => {
    const { kind, name, shape } = feed
    if (!placeholders.has(name)) {
      if (kind === 'weight') assertFixed(shape, name)
      const constant = kind === 'weight' && options.frozen?.[name]?.values
      const value = constant ? graph.constant(constant, shape) : graph.input(name, shape)
      const tensor = tf.engine().makeTensorFromTensorInfo(backend.track({ name: value, shape }))
      placeholders.set(name, { feed, tensor: tf.keep(tensor) })
    }
    return placeholders.get(name)!.tensor
  }

  const supply: Supply = {
    size: (axis) => TRACE_SIZES[axis],
    tensorOf,
    dropout: Boolean(options.dropout),
  }

  // A first pass finds the weights that a second is differentiated by.
  let outputs = applyModel(model, supply)
  const fed = [...placeholders.values()]
  const feeds = fed.map(({ feed }) => feed)
  if (options.gradients) outputs = differentiate(model, supply, feeds)

  const named = Object.entries(outputs).map(([name, tensor]) => {
    return { name, value: backend.nameOf(tensor), shape: tensor.shape }
  })
  fed.forEach(({ tensor }) => tensor.dispose())
  return { graph: graph.finish(named), feeds }
}
