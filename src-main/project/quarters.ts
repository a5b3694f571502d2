import type { Quarter } from '../stats/periods'
import type { Project } from './project'

/** One quarter's part of a result. An update computes only those whose digests have changed. */
export interface QuarterRecord<T> {
  quarter: Quarter
  digest: string
  value: T
}

export async function readQuarterRecords<T>(
  project: Project,
  kind: string,
  [from, to]: [Quarter, Quarter] = [0, Number.MAX_SAFE_INTEGER],
): Promise<QuarterRecord<T>[]> {
  const rows = await project.all<QuarterRecord<string>>(
    'SELECT quarter, digest, value FROM quarter_records WHERE kind = ? AND quarter BETWEEN ? AND ? ORDER BY quarter',
    ...[kind, from, to],
  )
  return rows.map((row) => ({ ...row, value: JSON.parse(row.value) as T }))
}

/** Puts `records` in the place of all from quarter `from` on. */
export async function replaceQuarterRecords(
  project: Project,
  kind: string,
  from: Quarter,
  records: QuarterRecord<unknown>[],
): Promise<void> {
  await project.run('DELETE FROM quarter_records WHERE kind = ? AND quarter >= ?', kind, from)
  const rows = records.map(({ quarter, digest, value }) => [
    kind,
    quarter,
    digest,
    JSON.stringify(value),
  ])
  await project.insert('INSERT INTO quarter_records VALUES ?', rows)
}
