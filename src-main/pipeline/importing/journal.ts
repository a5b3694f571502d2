import { placeOf, type Omission } from '../../importers/file-error'
import { removeArticlesAfter, workedOnAfter } from '../../project/article-removal'
import { articleCount } from '../../project/articles'
import { datasetRows, restoreDatasets } from '../../project/datasets'
import {
  listImports,
  nextImportKey,
  removeImport,
  restoreSeries,
  stateBefore,
  storeImport,
} from '../../project/imports'
import type { Project } from '../../project/project'
import { removeResult, resultInputs } from '../../project/results'
import { storedSettings, storeSettings } from '../../project/settings'
import { replaceLabels } from '../../project/labels'
import { replaceQuarterRecords } from '../../project/quarters'
import { replaceScores } from '../../project/scores'
import { resolveSettings } from '../settings/resolve'
import { stepStatuses } from '../status'
import type { Task } from '../step'

// Every import is written down with what it overwrote, so that it can be undone.

export interface Importing extends Task {
  project: Project
  /** The import's number. */
  key: number
}

export const counted = (count: number, one: string, many = `${one}s`) =>
  `${count.toLocaleString('en-US')} ${count === 1 ? one : many}`

const LISTED_OMISSIONS = 5

export function describeOmissions(first: Omission[], total = first.length): string[] {
  const listed = first.slice(0, LISTED_OMISSIONS)
  return [
    ...listed.map((omission) => `Left out: ${placeOf(omission)}: ${omission.reason}`),
    ...(total > listed.length
      ? [
          `And ${(total - listed.length).toLocaleString('en-US')} more, which the omissions table lists.`,
        ]
      : []),
  ]
}

/** The old values of the keys that have changed. */
function overwritten<T>(
  before: Record<string, T>,
  after: Record<string, T>,
): Record<string, T | null> {
  const changed = Object.keys({ ...before, ...after }).filter(
    (key) => String(before[key]) !== String(after[key]),
  )
  return Object.fromEntries(changed.map((key) => [key, before[key] ?? null]))
}

/** `save` belongs in the transaction that makes the changes. A long import may save many times. */
export async function beginImport(project: Project, kind: string) {
  const key = await nextImportKey(project)
  const [lastArticle, results] = [await articleCount(project), await resultInputs(project)]
  const [settings, datasets] = [await storedSettings(project), await datasetRows(project)]
  async function save(report: string[]): Promise<void> {
    const before = {
      lastArticle,
      results,
      settings: kind === 'articles' ? {} : overwritten(settings, await storedSettings(project)),
      datasets: kind === 'articles' ? {} : overwritten(datasets, await datasetRows(project)),
    }
    await storeImport(project, { key, time: new Date().toISOString(), kind, report, before })
  }
  return { key, save }
}

const LASTING: Record<string, string> = {
  labels: 'An import of labels cannot be undone. Import the right ones over them.',
  model: 'An import of a model cannot be undone. Remove the model instead.',
}

/** The latest first. An import may repeat an earlier one's rows, so only the latest of a kind can be undone. */
export async function importHistory(project: Project) {
  const all = await listImports(project)
  return all.map((one) => ({
    ...one,
    canUndo: !(one.kind in LASTING) && one === all.find(({ kind }) => kind === one.kind),
  }))
}

export async function undoImport(project: Project, key?: number): Promise<string[]> {
  const history = await importHistory(project)
  const record = history.find((one) => key === undefined || one.key === key)
  if (!record)
    throw new Error(
      key === undefined ? 'There is no import to undo.' : `There is no import ${key}.`,
    )
  if (!record.canUndo)
    throw new Error(
      LASTING[record.kind] ?? `Later imports of ${record.kind} build on this one. Undo them first.`,
    )
  const before = await stateBefore(project, record.key)
  await restoreSeries(project, record.key)
  await restoreDatasets(project, before.datasets)
  await storeSettings(project, before.settings)
  await removeImport(project, record.key)
  const undone = `Undone: ${record.report[0]}`
  if (record.kind !== 'articles') return [undone]

  const inUse = await workedOnAfter(project, before.lastArticle)
  if (inUse) {
    throw new Error(
      `The import was kept: people have audited or pinned ${counted(inUse, 'article')} of it. Exclude its source or its articles instead.`,
    )
  }
  await removeArticlesAfter(project, before.lastArticle)
  // A result that was computed since may name articles that are now gone.
  const inputs = await resultInputs(project)
  const statuses = await stepStatuses(project, (await resolveSettings(project)).values)
  const lost = Object.values(statuses).filter(
    ({ step, state }) =>
      state !== 'current' && inputs[step] !== before.results[step] && step in inputs,
  )
  for (const { step } of lost) {
    await removeResult(project, step)
    if (step === 'label') await replaceLabels(project, [])
    if (step !== 'narrate' && step !== 'policy') continue
    const rule = step === 'narrate' ? 'greedy' : step
    await replaceQuarterRecords(project, rule, 0, [])
    await replaceScores(project, rule, 0, [])
  }
  return [
    undone,
    ...(lost.length
      ? [
          `These steps had read its articles, and must run again: ${lost.map(({ step }) => step).join(', ')}.`,
        ]
      : []),
  ]
}
