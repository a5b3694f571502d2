import * as tf from '@tensorflow/tfjs'
import { dropoutMasks } from '../../src-main/neural/dropout'

/** A model's loss and gradients from TensorFlow.js's own CPU kernels, with nothing recorded. */
export async function eagerGradients(model, weights, batch, { dropout = 0, random } = {}) {
  await tf.setBackend('cpu')
  const tensors = Object.entries(weights).map(([name, { shape, values }]) => [
    name,
    tf.tensor(values, shape),
  ])
  const byName = Object.fromEntries(tensors)
  const drawMask = dropoutMasks(dropout)
  const scope = {
    size: (axis) => batch.sizes[axis],
    input: (name, shape) => tf.tensor(batch.inputs[name], shape),
    weight: (name) => byName[name],
    lookup: (name) => tf.gather(byName[name], tf.tensor1d(batch.ids[name], 'int32')),
    dropout: (x) => (dropout ? tf.mul(x, tf.tensor(drawMask(x.size, random), x.shape)) : x),
  }
  const { value, grads } = tf.engine().gradients(() => model(scope).loss, Object.values(byName))
  const gradients = tensors.flatMap(([name], i) => (grads[i] ? [[name, grads[i].dataSync()]] : []))
  return { loss: value.dataSync()[0], gradients: Object.fromEntries(gradients) }
}

/** A recorded step's gradient for a weight, with a table's looked-up rows put back in place. */
export function denseGradient(outputs, weights, batch, name) {
  const gradient = outputs[`gradient:${name}`]
  if (!batch.ids?.[name]) return gradient
  const width = weights[name].shape[1]
  const dense = new Float32Array(weights[name].values.length)
  gradient.forEach(
    (value, i) => (dense[batch.ids[name][Math.floor(i / width)] * width + (i % width)] += value),
  )
  return dense
}
