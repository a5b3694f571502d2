import type { Project } from '../../project/project'
import { resultValue } from '../../project/results'
import type { Cell, Table } from '../../reports/table'
import type { StepName } from '../step'

export interface TableSource {
  /** The step whose result the table shows. */
  step?: StepName
  build(project: Project): Promise<Table>
}

export function fromResult<Value>(step: StepName, build: (value: Value) => Table): TableSource {
  return { step, build: async (project) => build((await resultValue<Value>(project, step))!) }
}

/** A table with one column for each way of reading a record. */
export function tableOf<T>(
  records: T[],
  columns: Record<string, (record: T) => Cell | undefined>,
): Table {
  const readers = Object.values(columns)
  return {
    columns: Object.keys(columns),
    rows: records.map((record) => readers.map((read) => read(record) ?? null)),
  }
}

/** A column for each of the names. */
export function columnsFor<T>(
  names: string[],
  prefix: string,
  read: (record: T, name: string, index: number) => Cell | undefined,
) {
  return Object.fromEntries(
    names.map((name, index) => [prefix + name, (record: T) => read(record, name, index)]),
  )
}
