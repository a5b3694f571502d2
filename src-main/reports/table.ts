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
