import { availableParallelism } from 'node:os'
import ort from 'onnxruntime-node'
import { rowOf } from '../stats/arrays'
import type { Random } from '../stats/random'
import type { Device } from './device'
import { dropoutMasks } from './dropout'
import { resolveShape } from './extents'
import { AXES, type Batch, type Model, type Weight, type Weights } from './model'
import { encodeOnnx } from './onnx'
import { record, type Feed } from './recorder'

export interface Runtime {
  device: Device
  /** Zero uses every core. */
  threads: number
  /** With this, a device that fails hands its work to the processor, and says why. */
  onFailure?(error: Error): void
}

export interface CompileOptions {
  gradients?: boolean
  dropout?: number
  /** Faster, for weights that will not change. Otherwise each run reads them as they then are. */
  frozen?: boolean
}

export type Outputs = Record<string, Float32Array>

export interface Program {
  /** `random` chooses the dropout masks. */
  run(batch: Batch, random?: Random): Promise<Outputs>
  [Symbol.asyncDispose](): Promise<void>
}

/** Records a model and loads it into ONNX Runtime. */
export async function compile(
  model: Model,
  weights: Weights,
  runtime: Runtime,
  { gradients, dropout = 0, frozen }: CompileOptions = {},
): Promise<Program> {
  const recording = await record(model, {
    gradients,
    dropout: dropout > 0,
    frozen: frozen ? weights : undefined,
  })
  recording.feeds.forEach((feed) => checkWeight(feed, weights))
  let { device } = runtime
  const open = () =>
    ort.InferenceSession.create(encodeOnnx(recording.graph), {
      intraOpNumThreads: runtime.threads || availableParallelism(),
      executionProviders: [device],
      logSeverityLevel: 3,
      // Each batch has its own shape, and a memory plan for each would only pile up.
      enableMemPattern: false,
    })
  function onProcessor(error: Error) {
    if (device === 'cpu' || !runtime.onFailure) throw error
    runtime.onFailure(error)
    device = 'cpu'
    return open()
  }
  let session = await open().catch(onProcessor)
  const used = new Set(session.inputNames)
  const feeds = recording.feeds.filter(({ name }) => used.has(name))
  const drawMask = dropoutMasks(dropout)

  function valuesOf(feed: Feed, size: number, batch: Batch, random?: Random): Float32Array {
    switch (feed.kind) {
      case 'input':
        return batch.inputs[feed.name]
      case 'weight':
        return weights[feed.name].values
      case 'lookup':
        return gatherRows(weights[feed.name], batch.ids![feed.name])
      case 'dropout':
        return drawMask(size, random!)
    }
  }

  return {
    async run(batch, random) {
      const tensors: Record<string, ort.Tensor> = {}
      for (const axis of AXES) {
        if (used.has(axis)) tensors[axis] = new ort.Tensor('int64', [batch.sizes[axis]!], [1])
      }
      for (const feed of feeds) {
        const shape = resolveShape(feed.shape, batch.sizes)
        const size = shape.reduce((a, b) => a * b, 1)
        tensors[feed.name] = new ort.Tensor('float32', valuesOf(feed, size, batch, random), shape)
      }
      // The weights live outside the session, so a failed step is simply taken again.
      const outputs = await session.run(tensors).catch(async (error: Error) => {
        session = await onProcessor(error)
        return session.run(tensors)
      })
      const results = Object.entries(outputs)
      return Object.fromEntries(results.map(([name, { data }]) => [name, data as Float32Array]))
    },
    [Symbol.asyncDispose]: () => session.release(),
  }
}

export async function meanLoss(program: Program, batches: Batch[]): Promise<number> {
  let total = 0
  for (const batch of batches) total += (await program.run(batch)).loss[0]
  return total / batches.length
}

function checkWeight(feed: Feed, weights: Weights): void {
  if (feed.kind !== 'weight' && feed.kind !== 'lookup') return
  const shape = feed.kind === 'lookup' ? feed.tableShape : feed.shape
  if (weights[feed.name]?.shape.join() !== shape.join()) {
    throw new Error(
      `The model's weights hold no ${feed.name} of size [${shape.join(', ')}]. ` +
        'Use a BERT checkpoint whose weights match its config.json.',
    )
  }
}

function gatherRows({ shape: [, width], values }: Weight, ids: Int32Array): Float32Array {
  const rows = new Float32Array(ids.length * width)
  ids.forEach((id, i) => rows.set(rowOf(values, width, id), i * width))
  return rows
}
