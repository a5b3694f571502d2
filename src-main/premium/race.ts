import { hash } from 'node:crypto'
import { sum } from 'simple-statistics'
import { range } from '../stats/arrays'
import type { Progress } from '../stats/progress'
import {
  expandingWindows,
  fitElasticNet,
  linearContributions,
  type Penalty,
  type Window,
} from './elastic-net'
import type { ForestSettings, RunForest } from './forest'
import { tuneForest } from './forest-tuning'
import { ELASTIC_NET, LASSO, prepareFolds, tunePenalty } from './penalty-tuning'
import type { Sample } from './sample'

export const BASE_MODELS = ['lasso', 'enet', 'forest'] as const
export type BaseModel = (typeof BASE_MODELS)[number]

/** A forecast, and what each predictor added to it. */
interface Fit {
  forecast: number
  contributions: number[]
}

export interface LinearFit extends Fit {
  penalty: Penalty
  /** The columns with a coefficient. */
  selected: number[]
}

export interface ForestFit extends Fit {
  settings: ForestSettings
  importances: number[]
}

export interface OriginFits {
  lasso: LinearFit
  enet: LinearFit
  forest: ForestFit
}

const RETUNE_MONTHS = { linear: 12, forest: 24 }

/** The Lasso and the Elastic Net at origin t, retuned each year. Ask for origins in rising order. */
export function linearFitter(sample: Sample, firstOrigin: number) {
  const windowOf = expandingWindows(sample)
  return (t: number, previous?: Pick<OriginFits, 'lasso' | 'enet'>) => {
    const folds =
      (t - firstOrigin) % RETUNE_MONTHS.linear === 0 ? prepareFolds(sample, t) : undefined
    const window = windowOf(t)
    return {
      lasso: fitLinear(
        window,
        folds ? tunePenalty(folds, LASSO) : previous!.lasso.penalty,
        sample.x[t],
      ),
      enet: fitLinear(
        window,
        folds ? tunePenalty(folds, ELASTIC_NET) : previous!.enet.penalty,
        sample.x[t],
      ),
    }
  }
}

export function fitLinear(window: Window, penalty: Penalty, row: Float64Array): LinearFit {
  const beta = fitElasticNet(window, penalty)
  const contributions = [...linearContributions(window, beta, row)]
  const selected = range(beta.length).filter((j) => beta[j] !== 0)
  return { forecast: window.targetMean + sum(contributions), contributions, penalty, selected }
}

/** The forests at the origins from t to the next retuning, started all at once. */
async function startForests(
  { x, y }: Sample,
  t: number,
  { firstOrigin, seed, runForest }: RaceOptions,
  previous?: ForestFit,
): Promise<Promise<ForestFit>[]> {
  const sinceTuning = (t - firstOrigin) % RETUNE_MONTHS.forest
  const settings = sinceTuning === 0 ? await tuneForest(y, t, seed, runForest) : previous!.settings
  return range(Math.min(RETUNE_MONTHS.forest - sinceTuning, x.length - t), t).map((start) => {
    const fit = runForest({
      start,
      end: start + 1,
      settings,
      stream: [seed, 'forest', start],
    }).then(({ forecasts, ...rest }) => ({ forecast: forecasts[0], settings, ...rest }))
    // If the race is cancelled, nobody waits for these.
    fit.catch(() => undefined)
    return fit
  })
}

export interface RaceOptions {
  firstOrigin: number
  seed: number
  runForest: RunForest
}

/** Fits that remember what they were made from. */
export type RaceEntry = OriginFits & { digest: string }

/**
 * The three models at every origin from `firstOrigin` on. An entry of `earlier` whose data and
 * `version` are unchanged is kept, so a new month costs one origin.
 */
export async function race(
  sample: Sample,
  options: RaceOptions,
  progress: Progress,
  { earlier, version }: { earlier: RaceEntry[]; version: number } = { earlier: [], version: 0 },
): Promise<RaceEntry[]> {
  const { firstOrigin, seed } = options
  const linear = linearFitter(sample, firstOrigin)
  const entries: RaceEntry[] = []
  let forests: Promise<ForestFit>[] = []
  let digest = JSON.stringify([firstOrigin, seed, version])
  for (const [t, row] of sample.x.entries()) {
    digest = hash('sha1', `${digest} ${sample.y[t - 1]} ${hash('sha1', row)}`)
    if (t < firstOrigin) continue
    const [kept, previous] = [earlier.at(entries.length), entries.at(-1)]
    if (kept?.digest === digest) {
      entries.push(kept)
      continue
    }
    if (forests.length === 0) forests = await startForests(sample, t, options, previous?.forest)
    entries.push({ ...linear(t, previous), forest: await forests.shift()!, digest })
    progress(entries.length, sample.x.length - firstOrigin)
  }
  return entries
}
