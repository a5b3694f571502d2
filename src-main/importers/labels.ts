import { MAX_NOTE, type Answer } from '../project/answers'
import { isMissing } from './numbers'
import { FileError, quoted } from './file-error'
import type { Source } from './source'
import { columnKey, hasExtraCells, miscounted, openTable, type HeaderRule } from './table'

export interface LabelRow extends Answer {
  row: number
  id: string
  auditor: string
  /** When, if the file says. */
  answered?: string
}

export interface RowFault {
  row: number
  fault: string
}

const RULE: HeaderRule = {
  matches: (keys) => keys.includes('id') && keys.includes('class'),
  description: 'the columns "id" and "class"',
}
const MAX_ROWS = 100_000

/** The filled rows of a returned audit sheet, and those that cannot be read. */
export async function readLabelFile(
  source: Source,
  classes: readonly string[],
  givenAuditor?: string,
): Promise<{ labels: LabelRow[]; faults: RowFault[]; blank: number }> {
  const { header, rows } = await openTable(source, RULE)
  const keys = header.map(columnKey)
  if (keys.includes('sentiment') && !keys.includes('auditor') && !givenAuditor)
    throw new FileError(
      source,
      undefined,
      'these are automatic labels, and no person’s. Nothing was imported.',
    )
  const records: (Record<'id' | 'class' | 'tone' | 'note' | 'auditor' | 'answered', string> & {
    row: number
  })[] = []
  for await (const { row, cells } of rows()) {
    if (records.length === MAX_ROWS)
      throw new FileError(source, row, `a file of labels may have ${MAX_ROWS} rows. Split it.`)
    if (hasExtraCells(cells, header)) throw new FileError(source, row, miscounted(cells, header))
    const cell = (name: string) => cells[keys.indexOf(name)] ?? ''
    const [id, tone, note, auditor, answered] = ['id', 'tone', 'note', 'auditor', 'answered'].map(
      cell,
    )
    records.push({ row, id, class: cell('class'), tone, note, auditor, answered })
  }

  // A name that is written once stands for the whole sheet.
  const names = [
    ...new Map(
      records.filter((r) => r.auditor).map((r) => [r.auditor.toLowerCase(), r.auditor]),
    ).values(),
  ]
  const usual = givenAuditor?.trim() || (names.length === 1 ? names[0] : '')
  const filled = records.filter((record) => record.class || record.note || !isMissing(record.tone))
  if (filled.length === 0) throw new FileError(source, undefined, 'no row has a class yet.')
  if (!usual && names.length === 0) {
    throw new FileError(
      source,
      undefined,
      'it does not say whose labels these are. Write the name in a column named "auditor", or give --auditor.',
    )
  }

  const faults: RowFault[] = []
  const labels = filled.flatMap(({ row, id, note, ...record }) => {
    const written = record.class.toLowerCase()
    const matches = classes.filter((name) => name === written || name[0] === written)
    const tone = isMissing(record.tone) ? null : Number(record.tone.replace(',', '.'))
    const auditor = record.auditor || usual
    const fault = [
      written &&
        matches.length !== 1 &&
        `${quoted(record.class)} is not one of ${classes.join(', ')}`,
      tone !== null &&
        ![1, 2, 3, 4, 5].includes(tone) &&
        `the tone ${quoted(record.tone)} is not 1, 2, 3, 4 or 5`,
      note.length > MAX_NOTE && `the note has over ${MAX_NOTE} characters`,
      !auditor && 'it names no auditor',
    ].find(Boolean)
    if (fault) faults.push({ row, fault })
    const answered = /^\d{4}-\d\d-\d\dT[\d:.]+Z$/.test(record.answered)
      ? record.answered
      : undefined
    return fault ? [] : { row, id, auditor, class: matches.at(0) ?? null, tone, note, answered }
  })
  return { labels, faults, blank: records.length - filled.length }
}

const LISTED = 12

export function faultsError(source: Source, faults: RowFault[]): Error {
  const lines = faults
    .toSorted((a, b) => a.row - b.row)
    .map(({ row, fault }) => `Row ${row}: ${fault}.`)
  const more = lines.length > LISTED ? [`And ${lines.length - LISTED} more.`] : []
  return new Error(
    [
      `${source.name}: nothing was imported. Mend these rows.`,
      ...lines.slice(0, LISTED),
      ...more,
    ].join('\n'),
  )
}
