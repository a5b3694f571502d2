import { extentOf } from '../project/tallies'
import { readIssued } from '../project/issued'
import { readOutlooks, storeOutlook } from '../project/outlooks'
import type { Project } from '../project/project'
import { resultValue } from '../project/results'
import { countObservations } from '../project/series'
import type { Narrative, NarrativeQuarter } from './narration/narrative'
import type { Nowcast, NowcastResult } from './steps/nowcast'
import { digestOf } from './step'

/** The latest of each result, as one update left it. */
export interface Outlook {
  /** In UTC. */
  updated: string
  articles: number
  lastArticle: string | null
  observations: number
  /** The last two, so that the next update can be set against the same quarter. */
  quarters: (NarrativeQuarter & { nowcast?: Omit<Nowcast, 'days'> })[]
  holding?: { month: string; forecast: number; weight: number }
}

export async function currentOutlook(project: Project): Promise<Outlook> {
  const { count, last } = await extentOf(project, { withExcluded: true })
  const { nowcasts = [] } = (await resultValue<NowcastResult>(project, 'nowcast')) ?? {}
  const { quarters = [] } = (await resultValue<Narrative>(project, 'narrate')) ?? {}
  return {
    updated: new Date().toISOString(),
    articles: count,
    lastArticle: last,
    observations: (await countObservations(project)).count,
    quarters: quarters.slice(-2).map((one) => {
      const nowcast = nowcasts.find(({ quarter }) => quarter === one.quarter)
      return { ...one, nowcast: nowcast && { ...nowcast, days: undefined } }
    }),
    holding: (await readIssued(project)).at(-1),
  }
}

/** Runs on the same data are one update, however many they are. */
export async function recordOutlook(project: Project): Promise<void> {
  const outlook = await currentOutlook(project)
  const data = digestOf([outlook.articles, await countObservations(project)])
  await project.transaction(() => storeOutlook(project, data, outlook))
}

/** What the last update changed, in sentences. Undefined until there have been two. */
export async function lastChanges(project: Project) {
  const [now, before] = await readOutlooks<Outlook>(project, 2)
  return before && { since: before.updated, lines: describeChanges(before, now!) }
}

const fixed = (value: number, digits = 1) => value.toFixed(digits).replace('-', '−')
const moved = (what: string, from: string, to: string) =>
  from !== to && `${what} went from ${from} to ${to}.`

function describeChanges(before: Outlook, now: Outlook): string[] {
  const [articles, values] = [
    now.articles - before.articles,
    now.observations - before.observations,
  ]
  const last = before.quarters.at(-1)
  const same = now.quarters.find(({ quarter }) => quarter === last?.quarter)
  const latest = now.quarters.at(-1)
  const [held, holding] = [before.holding, now.holding]
  const weightOf = ({ weight }: { weight: number }) => `${fixed(100 * weight, 0)}%`
  const lines = [
    articles > 0 && `${articles.toLocaleString('en-US')} new articles, to ${now.lastArticle}.`,
    values > 0 && `${values.toLocaleString('en-US')} new values of series.`,
    articles <= 0 && values <= 0 && 'The series were revised.',
    latest &&
      latest.quarter !== last?.quarter &&
      `${latest.quarter} is narrated for the first time.`,
    ...(last && same
      ? [
          last.nowcast &&
            same.nowcast &&
            moved(
              `The nowcast for ${same.quarter}`,
              `${fixed(last.nowcast.values.headline)}%`,
              `${fixed(same.nowcast.values.headline)}%`,
            ),
          ...Object.entries(same.realTime).map(
            ([part, value]) =>
              part !== 'cycle' &&
              part in last.realTime &&
              moved(`In ${same.quarter}, ${part}`, fixed(last.realTime[part]), fixed(value)),
          ),
          same.stories.at(0)?.id !== last.stories.at(0)?.id &&
            `A different article now tells ${same.quarter}’s story.`,
        ]
      : []),
    held &&
      holding &&
      moved(
        'The equity weight',
        `${weightOf(held)} for ${held.month}`,
        `${weightOf(holding)} for ${holding.month}`,
      ),
  ]
  const said = lines.filter((line) => typeof line === 'string')
  return lines.slice(3).some(Boolean)
    ? said
    : [...said, 'The story and the figures are as they were.']
}
