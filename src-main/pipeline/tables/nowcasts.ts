import type { Project } from '../../project/project'
import { resultValue } from '../../project/results'
import { tableOf, fromResult, type TableSource } from './source'
import { lineUp } from '../nowcasts/comparisons'
import type { Narrative } from '../narration/narrative'
import { accuracyByDay, lossPath, scorable, scoreNowcasts } from '../nowcasts/nowcast-scores'
import { plainSetting } from '../settings/resolve'
import { NOWCASTERS, type Nowcast, type NowcastResult } from '../steps/nowcast'

const snake = (name: string) => name.replace(/[A-Z]/g, (capital) => `_${capital.toLowerCase()}`)
const stored = async (project: Project) => (await resultValue<NowcastResult>(project, 'nowcast'))!

/** The training sample, all that follows it, and the spans that the user has named. */
async function overSamples<Row>(project: Project, rowsOf: (nowcasts: Nowcast[]) => Row[]) {
  const { nowcasts } = await stored(project)
  const known = scorable(nowcasts, [0, Infinity])
  const samples = [
    known.filter(({ inSample }) => inSample),
    known.filter(({ inSample }) => !inSample),
    ...(await plainSetting(project, 'nowcast.spans')).map((span) => scorable(nowcasts, span)),
  ]
  return samples
    .filter((sample) => sample.length > 0)
    .flatMap((sample) => {
      const about = {
        sample: `${sample[0].quarter}-${sample.at(-1)!.quarter}`,
        inSample: sample[0].inSample,
        count: sample.length,
      }
      return rowsOf(sample).map((row) => ({ ...about, ...row }))
    })
}

export const NOWCAST_TABLES = {
  nowcasts: fromResult<NowcastResult>('nowcast', ({ nowcasts }) =>
    tableOf(nowcasts, {
      quarter: (row) => row.quarter,
      actual: (row) => row.actual,
      dfm: ({ values }) => values.dfm,
      carry_over: ({ values }) => values.carryOver,
      greedy: ({ values }) => values.greedy,
      rl: ({ values }) => values.rl,
      daily_average: ({ values }) => values.dailyAverage,
      headline: ({ values }) => values.headline,
      headline_low: ({ values, margin }) => (margin === null ? null : values.headline - margin),
      headline_high: ({ values, margin }) => (margin === null ? null : values.headline + margin),
      news_only: ({ values }) => values.newsOnly,
      tone: ({ values }) => values.tone,
      placebo: ({ values }) => values.placebo,
      in_sample: (row) => row.inSample,
      quarters_forecast: (row) => row.unknown,
    }),
  ),

  'nowcast-scores': {
    step: 'nowcast',
    build: async (project) =>
      tableOf(await overSamples(project, scoreNowcasts), {
        sample: (row) => row.sample,
        model: (row) => snake(row.model),
        rmse: (row) => row.rmse,
        dm_dfm: (row) => row.againstDfm?.statistic,
        dm_dfm_p: (row) => row.againstDfm?.p,
        dm_carry_over: (row) => row.againstCarryOver?.statistic,
        dm_carry_over_p: (row) => row.againstCarryOver?.p,
        coverage: (row) => row.coverage,
        quarters: (row) => row.count,
        in_sample: (row) => row.inSample,
      }),
  },

  'nowcast-paths': {
    step: 'nowcast',
    async build(project) {
      const pairs = (['dfm', 'carryOver', 'placebo'] as const).flatMap((rival) =>
        NOWCASTERS.slice(0, 4).map((model) => ({ model, rival })),
      )
      const rows = await overSamples(project, (sample) =>
        pairs.flatMap((pair) =>
          lossPath(sample, pair.model, pair.rival).map((point, t) => ({
            ...pair,
            ...point,
            quarter: sample[t].quarter,
          })),
        ),
      )
      return tableOf(rows, {
        sample: (row) => row.sample,
        model: (row) => snake(row.model),
        benchmark: (row) => snake(row.rival),
        quarter: (row) => row.quarter,
        cumulative_sse_gap: (row) => row.value,
        margin: (row) => row.margin,
      })
    },
  },

  'nowcast-days': {
    step: 'nowcast',
    async build(project) {
      const releaseDay = await plainSetting(project, 'nowcast.releaseDay')
      return tableOf(await overSamples(project, (sample) => accuracyByDay(sample, releaseDay)), {
        sample: (row) => row.sample,
        day: (row) => row.day,
        daily_average: (row) => row.dailyAverage,
        headline: (row) => row.headline,
        dfm: (row) => row.dfm,
        carry_over: (row) => row.carryOver,
        before_release: (row) => row.beforeRelease,
      })
    },
  },

  comparisons: {
    step: 'nowcast',
    async build(project) {
      const narrative = (await resultValue<Narrative>(project, 'narrate'))!
      const { rows, shocks } = lineUp(narrative, (await stored(project)).comparisons)
      const parts = ['demeaned', 'low', 'high']
      return {
        columns: [
          ...Object.keys(rows[0]).map(snake),
          ...shocks.flatMap(({ name }) => parts.map((part) => `${name}_${part}`)),
        ],
        rows: rows.map((row, t) => [
          ...Object.values(row),
          ...shocks.flatMap(({ path }) => [
            path[t].value,
            path[t].low ?? null,
            path[t].high ?? null,
          ]),
        ]),
      }
    },
  },
} satisfies Record<string, TableSource>
