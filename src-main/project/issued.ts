import type { Project } from './project'

export interface IssuedForecast {
  /** When, in UTC. */
  issued: string
  /** The month that is forecast. */
  month: string
  model: string
  forecast: number
  weight: number
  /** The predictors and the mandate, in words. */
  basis: string
}

export function readIssued(project: Project): Promise<IssuedForecast[]> {
  return project.all('SELECT * FROM issued_forecasts ORDER BY rowid')
}

/** Adds a line to the log, unless it only repeats the last one. */
export async function issueForecast(
  project: Project,
  entry: Omit<IssuedForecast, 'issued'>,
): Promise<void> {
  const fields = ['month', 'model', 'forecast', 'weight', 'basis'] as const
  const last = (await readIssued(project)).at(-1)
  if (fields.every((field) => last?.[field] === entry[field])) return
  const values = [new Date().toISOString(), ...fields.map((field) => entry[field])]
  await project.insert('INSERT INTO issued_forecasts VALUES ?', [values])
}
