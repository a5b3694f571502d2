import type { Features } from '../project/datasets'
import type { Observations } from '../project/series'
import { range } from '../stats/arrays'
import { monthName, monthOf } from '../stats/periods'
import { FileError, type Omission } from './file-error'
import { readSeriesFile, type SeriesOptions } from './series/read'
import { readEach } from './source'

const MAX_FEATURES = 2000

/**
 * Monthly predictors, from the first month that has them all to the last. A value that is missing in
 * between is the one before it.
 */
export async function readFeatureFiles(
  paths: string[],
  options: SeriesOptions & { encoding?: string } = {},
): Promise<Features & { omissions: Omission[] }> {
  const columns = new Map<string, Observations>()
  const omitted = await readEach(paths, options, async (source) => {
    const {
      sheets: [first, ...later],
      omissions,
    } = await readSeriesFile(source, options)
    for (const { name, frequency, values } of first.series) {
      if (frequency === 'quarterly')
        throw new FileError(source, undefined, 'features must be monthly, and these are quarterly.')
      columns.set(name, new Map([...(columns.get(name) ?? []), ...values]))
    }
    if (columns.size > MAX_FEATURES)
      throw new FileError(source, undefined, `there are over ${MAX_FEATURES} features. Keep fewer.`)
    const reason = 'features are read from one sheet.'
    return [
      ...omissions,
      ...later.map(({ sheet }) => ({ file: `${source.name}, sheet ${sheet}`, reason })),
    ]
  })

  const months = [...columns.values()].map((values) => [...values.keys()].map(monthOf))
  const first = Math.max(...months.map((some) => Math.min(...some)))
  const last = Math.min(...months.map((some) => Math.max(...some)))
  if (last < first)
    throw new Error(
      'No month has all of the features. Leave out those that start late or end early.',
    )
  const valueAt = (values: Observations, month: number): number =>
    values.get(monthName(month)) ?? valueAt(values, month - 1)
  // Sorted, since the forest's draws would otherwise depend on the order of the file's columns.
  const names = [...columns.keys()].sort(new Intl.Collator('en').compare)
  const rows = range(last - first + 1, first).map((month) =>
    names.map((name) => valueAt(columns.get(name)!, month)),
  )
  return { names, first, rows, omissions: omitted.flat() }
}
