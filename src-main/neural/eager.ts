import * as tf from '@tensorflow/tfjs'
import util from 'node:util'
import type { Model, Outputs, Sizes, Weights } from './model'
import { applyModel, differentiate, type Feed, type Supply } from './scope'

/** Runs a model at once on one of TensorFlow.js's own backends, with nothing recorded. */
export async function runEagerly(
  backend: 'tensorflow' | 'cpu',
  model: Model,
  {
    feeds,
    fed,
    sizes,
    gradients,
  }: { feeds: Feed[]; fed: Weights; sizes: Sizes; gradients?: boolean },
): Promise<Outputs> {
  if (backend === 'tensorflow') await loadNativeBackend()
  if (!(await tf.setBackend(backend))) throw new Error('TensorFlow could not be loaded.')
  const outputs: Outputs = {}
  tf.tidy(() => {
    // An input that no output depends on need not be in the batch.
    const tensors = new Map(
      Object.entries(fed).map(([name, { shape, values }]) => [
        name,
        values ? tf.tensor(values, shape) : tf.zeros(shape),
      ]),
    )
    const supply: Supply = {
      size: (axis) => sizes[axis]!,
      tensorOf: ({ name }) => tensors.get(name)!,
      dropout: feeds.some(({ kind }) => kind === 'dropout'),
    }
    const results = gradients ? differentiate(model, supply, feeds) : applyModel(model, supply)
    for (const name in results) outputs[name] = results[name].dataSync<'float32'>()
  })
  return outputs
}

// The user installs it, as its download is very large. A name in a variable is left alone by the bundler.
const NATIVE_BACKEND: string = '@tensorflow/tfjs-node-gpu'

function loadNativeBackend(): Promise<unknown> {
  // It calls two functions that Node 23 removed.
  if (!('isNullOrUndefined' in util))
    Object.assign(util, {
      isArray: Array.isArray,
      isNullOrUndefined: (value: unknown) => value === null || value === undefined,
    })
  return import(NATIVE_BACKEND)
}
