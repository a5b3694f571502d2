import { hash } from 'node:crypto'
import type { Project } from './project'

/** What a step read, by a name that a person can be shown, such as a setting's. */
export type Inputs = Record<string, string>

export interface ResultRecord {
  inputs: Inputs
  seconds: number
}

export async function resultRecord(
  project: Project,
  step: string,
): Promise<ResultRecord | undefined> {
  const row = await project.get<{ inputs: string; seconds: number }>(
    'SELECT inputs, seconds FROM results WHERE step = ?',
    step,
  )
  return row && { inputs: JSON.parse(row.inputs) as Inputs, seconds: row.seconds }
}

export async function resultValue<T>(project: Project, step: string): Promise<T | undefined> {
  const row = await project.get<{ value: string }>('SELECT value FROM results WHERE step = ?', step)
  return row && (JSON.parse(row.value) as T)
}

export function storeResult(
  project: Project,
  step: string,
  { inputs, seconds }: ResultRecord,
  value: unknown,
) {
  const row = [step, JSON.stringify(inputs), seconds, JSON.stringify(value)]
  return project.run('INSERT OR REPLACE INTO results VALUES (?, ?, ?, ?)', ...row)
}

/** One part of a result, without the cost of reading all of it. */
export async function resultPart<T>(
  project: Project,
  step: string,
  path: string,
): Promise<T | undefined> {
  const row = await project.get<{ part: string }>(
    'SELECT value -> ? AS part FROM results WHERE step = ?',
    `$.${path}`,
    step,
  )
  return row && (JSON.parse(row.part) as T)
}

/** What each stored result read, by step. */
export async function resultInputs(project: Project): Promise<Record<string, string>> {
  const rows = await project.all<{ step: string; inputs: string }>(
    'SELECT step, inputs FROM results',
  )
  return Object.fromEntries(rows.map(({ step, inputs }) => [step, hash('sha1', inputs)]))
}

export const removeResult = (project: Project, step: string) =>
  project.run('DELETE FROM results WHERE step = ?', step)
