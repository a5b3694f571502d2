import type { Project } from './project'

const TOTALS = `
  SELECT (SELECT json_array(count(*), coalesce(sum(checksum), 0)) FROM articles) =
         (SELECT json_array(coalesce(sum(count), 0), coalesce(sum(checksum), 0)) FROM tallies) AS agree`

/** What is wrong with the file: its pages, indexes and search index, its references, and its tallies. */
export async function faultsOf(project: Project): Promise<string[]> {
  try {
    const pages = await project.all<{ integrity_check: string }>('PRAGMA integrity_check(10)')
    const orphans = await project.all<{ name: string }>(
      'SELECT DISTINCT "table" AS name FROM pragma_foreign_key_check',
    )
    const { agree } = (await project.get<{ agree: number }>(TOTALS))!
    return [
      ...pages.map((row) => row.integrity_check).filter((line) => line !== 'ok'),
      ...orphans.map(({ name }) => `Some ${name} belong to nothing.`),
      ...(agree ? [] : ['The monthly counts disagree with the articles.']),
    ]
  } catch (error) {
    return [(error as Error).message]
  }
}
