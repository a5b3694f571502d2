export type Cell = string | number | boolean | null

export interface Table {
  columns: string[]
  rows: Cell[][]
}
