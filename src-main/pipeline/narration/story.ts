import type { Project } from '../../project/project'
import { readQuarterRecords } from '../../project/quarters'
import { resultPart, resultValue } from '../../project/results'
import type { RuleName } from '../../project/scores'
import { quarterName, type Quarter } from '../../stats/periods'
import { mergeClouds } from '../../text/cloud'
import { digestSentences } from '../../text/digest'
import type { Narrated, Narrative, PolicyExtra } from './narrative'
import { plainSetting } from '../settings/resolve'
import type { PolicyResult } from '../steps/policy'

export async function narrativeBy(
  project: Project,
  rule: RuleName,
): Promise<Narrative | undefined> {
  return rule === 'greedy'
    ? resultValue<Narrative>(project, 'narrate')
    : (await resultValue<PolicyResult>(project, 'policy'))?.narrative
}

export function classesBy(project: Project, rule: RuleName): Promise<string[] | undefined> {
  return rule === 'greedy'
    ? resultPart(project, 'narrate', 'classes')
    : resultPart(project, 'policy', 'narrative.classes')
}

export const CLOUD_WORDS = 60
const SENTENCES = { quarter: 4, span: 6 }

/** What a span of quarters was about: its words, and a few sentences. */
export async function spanStory(project: Project, span: [Quarter, Quarter]) {
  const told = (await readQuarterRecords<Narrated<PolicyExtra>>(project, 'policy', span)).flatMap(
    ({ value }) => value.news ?? [],
  )
  const words = mergeClouds(
    told.map(({ cloud }) => cloud),
    await plainSetting(project, 'words.stop'),
  ).slice(0, CLOUD_WORDS)
  const count = told.length > 1 ? SENTENCES.span : SENTENCES.quarter
  return {
    articles: told.reduce((total, { articles }) => total + articles, 0),
    words,
    sentences: digestSentences(
      told.flatMap(({ sentences }) => sentences),
      words,
      count,
    ),
  }
}

/** The strength of attribution in each quarter with news. */
export async function strengthBy(project: Project, rule: RuleName) {
  return (await readQuarterRecords<Narrated>(project, rule)).flatMap(
    ({ quarter, value: { news } }) =>
      news ? { quarter: quarterName(quarter), articles: news.articles, ...news.strength } : [],
  )
}
