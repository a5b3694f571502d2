import { componentTargets, textTargets } from '../../src-main/narrater/course'
import { windowInputs } from '../../src-main/narrater/windows'
import { bertBatch } from '../../src-main/neural/bert'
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

export function jointBatch(windows, tokens, random) {
  const textOf = () => ({
    tokens: Int32Array.from(range(1 + random.below(tokens)), () =>
      random.below(encoder.vocab_size),
    ),
    class: random.below(3),
    subclass: random.below(3),
    sentiment: Math.tanh(random.normal()),
  })
  const segments = range(windows).map(() => ({
    knowledge: random.pick(['real time', 'later texts']),
    rows: randomRows(network.window, random).map((row) => ({
      ...row,
      text: textOf(),
      components: normals(3, random),
    })),
  }))
  const rows = segments.flatMap((segment) => segment.rows)
  const { sizes, inputs, ids } = bertBatch(rows.map(({ text }) => text.tokens))
  return {
    sizes: { ...sizes, batch: windows },
    inputs: {
      ...inputs,
      ...windowInputs(network, segments),
      ...textTargets(
        rows.map(({ text }) => text),
        3,
        [1, 2, 0.5],
      ),
      ...componentTargets(
        'components',
        rows.map(({ components }) => components),
      ),
    },
    ids,
  }
}
