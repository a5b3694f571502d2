import { narraterModel } from '../../src-main/narrater/loss'
import { bertConfig } from '../../src-main/neural/checkpoint'
import { initialise } from '../../src-main/neural/weights'
import { range } from '../../src-main/stats/arrays'
import { randomStream } from '../../src-main/stats/random'

export const encoder = bertConfig.parse({
  vocab_size: 15,
  hidden_size: 8,
  intermediate_size: 12,
  num_hidden_layers: 2,
  num_attention_heads: 2,
  max_position_embeddings: 16,
})

export const network = {
  width: 8,
  heads: 4,
  window: 6,
  series: 3,
  components: 3,
  topics: 1,
  ablation: 'none',
  anchored: true,
  scaleByWindow: false,
}

/** Weights with nothing left at zero, so that every path carries a signal. */
export async function randomWeights(config = network) {
  const weights = {}
  await initialise(narraterModel(config, encoder), weights, 1)
  const random = randomStream('weights')
  for (const [name, { values }] of Object.entries(weights)) {
    values.set(
      values.map(
        (value) => (name.endsWith('distance') ? 0.1 : 1) * (value + 0.3 * random.normal()),
      ),
    )
  }
  return weights
}

export const normals = (count, random) => range(count).map(() => random.normal())
export const randomVector = (random) => Float32Array.from(normals(network.width, random))

export function randomRows(count, random) {
  return range(count).map(() => ({
    series: normals(network.series, random),
    cycle: random.normal(),
    anchor: normals(3, random),
    mood: random.normal(),
    text: random.uniform() < 0.2 ? undefined : randomVector(random),
  }))
}
