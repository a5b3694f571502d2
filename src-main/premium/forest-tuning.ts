import { sum } from 'simple-statistics'
import { argmax } from '../stats/arrays'
import { randomStream } from '../stats/random'
import type { ForestSettings, RunForest } from './forest'
import { timeSeriesFolds } from './sample'

const SEARCHED = 8
const GRID: ForestSettings[] = [3, 5, 8].flatMap((depth) =>
  [5, 10, 20].flatMap((leaf) =>
    (['square root', 'third'] as const).flatMap((columns) =>
      [100, 200].map((trees) => ({ depth, leaf, columns, trees })),
    ),
  ),
)

/** The best of a few settings drawn at random, by cross-validation on the first `count` pairs. */
export async function tuneForest(
  y: number[],
  count: number,
  seed: number,
  run: RunForest,
): Promise<ForestSettings> {
  const drawn = randomStream(seed, 'forest search', count).shuffled(GRID).slice(0, SEARCHED)
  const scoreOf = async (settings: ForestSettings) => {
    const errors = timeSeriesFolds(count).map(async (fold) => {
      const { forecasts } = await run({
        ...fold,
        settings,
        stream: [seed, 'forest fold', count, fold.start],
      })
      return sum(forecasts.map((forecast, i) => (y[fold.start + i] - forecast) ** 2))
    })
    return -sum(await Promise.all(errors))
  }
  return drawn[argmax(await Promise.all(drawn.map(scoreOf)))]
}
