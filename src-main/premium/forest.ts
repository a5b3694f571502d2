import { sum } from 'simple-statistics'
import { range } from '../stats/arrays'
import { randomStream, type Random } from '../stats/random'
import type { Fold } from './sample'
import type { SortedSample } from './sorted-sample'
import { treeGrower, type TreeNode } from './tree'

export interface ForestSettings {
  depth: number
  leaf: number
  /** The share of the columns that a split may choose from. */
  columns: 'square root' | 'third'
  trees: number
}

/** A random forest (Breiman, 2001) on the first `count` pairs. Constant columns are left out. */
export function growForest(
  sample: SortedSample,
  count: number,
  settings: ForestSettings,
  random: Random,
): TreeNode[] {
  const varying = range(sample.columns.length).filter((j) => {
    const column = sample.columns[j].subarray(0, count)
    return column.some((value) => value !== column[0])
  })
  const share = settings.columns === 'third' ? varying.length / 3 : Math.sqrt(varying.length)
  const grow = treeGrower(
    sample,
    count,
    { ...settings, tried: Math.max(1, Math.floor(share)) },
    varying,
    random,
  )
  const weights = new Float64Array(count)
  return range(settings.trees).map(() => {
    weights.fill(0)
    for (let draw = 0; draw < count; draw++) weights[random.below(count)]++
    return grow(weights)
  })
}

/** The forecast for row t. Each split on the way adds its move of the mean to its column's part. */
export function forestForecast(
  trees: TreeNode[],
  { columns }: SortedSample,
  t: number,
  parts?: Float64Array,
): number {
  let total = 0
  for (let node of trees) {
    while (node.split) {
      const { column, threshold, below, above } = node.split
      const next = columns[column][t] <= threshold ? below : above
      if (parts) parts[column] += (next.value - node.value) / trees.length
      node = next
    }
    total += node.value
  }
  return total / trees.length
}

/** Each column's share of the fall in squared error: the mean decrease in impurity. */
export function importances(trees: TreeNode[], columns: number): number[] {
  const gains = new Array<number>(columns).fill(0)
  const visit = ({ split }: TreeNode): void => {
    if (!split) return
    gains[split.column] += split.gain
    visit(split.below)
    visit(split.above)
  }
  trees.forEach(visit)
  const total = sum(gains)
  return gains.map((gain) => gain / (total || 1))
}

/** One forest to fit and forecast with. Its draws follow from `stream`, whichever thread runs it. */
export interface ForestJob extends Fold {
  settings: ForestSettings
  stream: (string | number)[]
}

export interface ForestOutcome {
  forecasts: number[]
  /** What each column added to the first forecast. */
  contributions: number[]
  importances: number[]
}

export type RunForest = (job: ForestJob) => Promise<ForestOutcome>

export function runForest(
  sample: SortedSample,
  { start, end, settings, stream }: ForestJob,
): ForestOutcome {
  const trees = growForest(sample, start, settings, randomStream(...stream))
  const parts = new Float64Array(sample.columns.length)
  const forecasts = range(end - start, start).map((t) =>
    forestForecast(trees, sample, t, t === start ? parts : undefined),
  )
  return { forecasts, contributions: [...parts], importances: importances(trees, parts.length) }
}
