import { sourcesOf } from '../../project/tallies'
import type { Project } from '../../project/project'

const LISTED = 8

/** Names a chosen source that no article has, which a typing slip would otherwise leave out unseen. */
export async function unknownSource(
  project: Project,
  chosen: string[],
  setting: string,
): Promise<string | undefined> {
  const known = chosen.length ? (await sourcesOf(project)).map(({ source }) => source) : []
  const unknown = chosen.find((source) => !known.includes(source))
  const examples = known.filter(Boolean).slice(0, LISTED).join('; ') || 'none'
  return (
    unknown &&
    `No article is from ${unknown}. Correct ${setting}. The project’s main sources: ${examples}.`
  )
}
