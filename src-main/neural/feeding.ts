import { rowOf } from '../stats/arrays'
import type { Random } from '../stats/random'
import { dropoutMasks } from './dropout'
import { resolveShape } from './extents'
import type { Batch, Weight, Weights } from './model'
import type { Feed } from './scope'

/** The values of some feeds for a batch, by name. `random` chooses the dropout masks. */
export type Feeder = (batch: Batch, random?: Random) => Weights

export function createFeeder(feeds: Feed[], weights: Weights, dropout: number): Feeder {
  feeds.forEach((feed) => checkWeight(feed, weights))
  const drawMask = dropoutMasks(dropout)

  function valuesOf({ kind, name }: Feed, size: number, batch: Batch, random?: Random) {
    switch (kind) {
      case 'input':
        return batch.inputs[name]
      case 'weight':
        return weights[name].values
      case 'lookup':
        return gatherRows(weights[name], batch.ids![name])
      case 'dropout':
        return drawMask(size, random!)
    }
  }

  return (batch, random) =>
    Object.fromEntries(
      feeds.map((feed) => {
        const shape = resolveShape(feed.shape, batch.sizes)
        const size = shape.reduce((a, b) => a * b, 1)
        return [feed.name, { shape, values: valuesOf(feed, size, batch, random) }]
      }),
    )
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
