/** One column of a table. A number shows with `digits` decimals, and is saved in full. */
export interface Column<Row> {
  title: string
  hint?: string
  digits?: number
  muted?: boolean
  value(row: Row): string | number | null | undefined
  /** Follows the number, as significance stars do. */
  mark?(row: Row): string
}
