export type Cell = string | number | boolean | null

export interface Table {
  columns: string[]
  rows: Cell[][]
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
