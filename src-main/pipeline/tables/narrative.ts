import type { Project } from '../../project/project'
import { readQuarterRecords } from '../../project/quarters'
import { resultValue } from '../../project/results'
import { RULES, scoredArticles } from '../../project/scores'
import { columnsFor, tableOf, fromResult, type TableSource } from './source'
import { quarterName } from '../../stats/periods'

import { mergeClouds } from '../../text/cloud'

import { splitOf, type Narrated, type Narrative, type PolicyExtra } from '../narration/narrative'
import { priorsOf } from '../narration/priors'
import { plainSetting } from '../settings/resolve'
import type { PolicyResult, PresetComparison } from '../steps/policy'
import { classesBy, CLOUD_WORDS, strengthBy } from '../narration/story'

const narrativeTable = ({ quarters, classes }: Narrative) =>
  tableOf(quarters, {
    quarter: (row) => row.quarter,
    gdp: (row) => row.gdp,
    cycle: (row) => row.realTime.cycle,
    ...columnsFor(classes, '', (row: Narrative['quarters'][number], name) => row.realTime[name]),
    article_id: (row) => row.stories.at(0)?.id,
    headline: (row) => row.stories.at(0)?.headline,
    class: (row) => row.stories.at(0)?.class,
    sentiment: (row) => row.stories.at(0)?.sentiment,
    quarter_sentiment: (row) => row.sentiment,
    in_sample: (row) => row.inSample,
    cycle_low: (row) => row.realTime.cycle - row.margin,
    cycle_high: (row) => row.realTime.cycle + row.margin,
    projected: (row) => row.projected,
    smoothed_cycle: (row) => row.smoothed.cycle,
    ...columnsFor(
      classes,
      'smoothed_',
      (row: Narrative['quarters'][number], name) => row.smoothed[name],
    ),
    articles: (row) => row.articles,
  })

async function candidatesTable(project: Project) {
  const classes = (await classesBy(project, 'greedy'))!
  const scores = await scoredArticles(project, 'greedy', {}, { order: 'date' })
  return tableOf(scores, {
    id: (score) => score.id,
    date: (score) => score.date,
    class: (score) => classes[score.class],
    sentiment: (score) => score.sentiment,
    reward: (score) => score.reward,
    probability: (score) => score.probability,
    cycle: ({ components }) => components && splitOf(components, classes).cycle,
    ...columnsFor(classes, '', ({ components }: (typeof scores)[number], _, c) => components?.[c]),
  })
}

export const NARRATIVE_TABLES = {
  narrative: fromResult('narrate', narrativeTable),
  'policy-narrative': fromResult<PolicyResult>('policy', ({ narrative }) =>
    narrativeTable(narrative),
  ),

  summaries: fromResult<Narrative>('narrate', ({ quarters }) =>
    tableOf(
      quarters.flatMap(({ quarter, stories }) =>
        stories.map((story, i) => ({ quarter, rank: i + 1, ...story })),
      ),
      {
        quarter: (row) => row.quarter,
        rank: (row) => row.rank,
        article_id: (row) => row.id,
        date: (row) => row.date,
        title: (row) => row.title,
        class: (row) => row.class,
        sentiment: (row) => row.sentiment,
        summary: (row) => row.sentences.join(' '),
      },
    ),
  ),

  candidates: { step: 'narrate', build: candidatesTable },

  words: {
    step: 'policy',
    async build(project) {
      const stopWords = await plainSetting(project, 'words.stop')
      const records = await readQuarterRecords<Narrated<PolicyExtra>>(project, 'policy')
      return {
        columns: ['quarter', 'word', 'weight'],
        rows: records.flatMap(({ quarter, value }) =>
          mergeClouds([value.news?.cloud ?? []], stopWords)
            .slice(0, CLOUD_WORDS)
            .map(({ word, weight }) => [quarterName(quarter), word, weight]),
        ),
      }
    },
  },

  strength: {
    step: 'narrate',
    async build(project) {
      const { classes, topics } = (await resultValue<Narrative>(project, 'narrate'))!
      // The policy's classes differ from a change of the shocks until it is next learned.
      const rules =
        (await classesBy(project, 'policy'))?.join() === classes.join() ? RULES : RULES.slice(0, 1)
      const byRule = rules.map(async (rule) =>
        (await strengthBy(project, rule)).map((row) => ({ rule, ...row })),
      )
      const rows = (await Promise.all(byRule)).flat()
      return tableOf(rows, {
        quarter: (row) => row.quarter,
        rule: (row) => row.rule,
        articles: (row) => row.articles,
        decisiveness: (row) => row.decisiveness,
        rmse_margin: (row) => row.rmseMargin,
        class_sharpness: (row) => row.classSharpness,
        ...columnsFor(classes, 'share_', (row: (typeof rows)[number], _, c) => row.classShares[c]),
        ...columnsFor(
          topics,
          'topic_',
          (row: (typeof rows)[number], _, topic) => row.topicShares[topic],
        ),
      })
    },
  },

  priors: {
    build: async (project) =>
      tableOf(await priorsOf(project), {
        quarter: (prior) => prior.quarter,
        article_id: (prior) => prior.id,
        text: (prior) => prior.text,
        unused_because: (prior) => prior.unused,
      }),
  },

  'policy-learning': fromResult<PolicyResult>('policy', ({ policy }) =>
    tableOf(policy.curve, {
      step: (point) => point.step,
      loss: (point) => point.loss,
      expected_reward: (point) => point.reward,
      kept: (point) => point.step === policy.bestStep,
    }),
  ),

  'reward-versions': fromResult<PresetComparison[]>('reward-versions', (versions) =>
    tableOf(versions, {
      version: (row) => row.preset,
      same_article: (row) => row.sameArticle,
      same_class: (row) => row.sameClass,
      cycle_correlation: (row) => row.cycleCorrelation,
      rmse: (row) => row.rmse,
    }),
  ),
} satisfies Record<string, TableSource>
