import { sum } from 'simple-statistics'
import { GDP } from '../../macro/panel'
import { marginOf } from '../../narrater/headline'
import { rowsOf, type Told } from '../../narrater/timeline'
import { lexiconOf, missingLexicon } from '../corpus/lexicon'
import { readQuarterRecords, replaceQuarterRecords } from '../../project/quarters'
import { range } from '../../stats/arrays'
import { quarterName } from '../../stats/periods'
import { netTone } from '../../text/concepts'
import { contentOf } from '../../text/words'
import { compareCycles, type Comparisons } from '../nowcasts/comparisons'
import { createExtender } from '../nowcasts/headlines'
import {
  digestOfColumns,
  loadMonthly,
  MONTHLY_SETTINGS,
  STAGE_SETTINGS,
} from '../narration/narrater-inputs'
import type { GreedyExtra, Narrated } from '../narration/narrative'
import type { Stage } from '../narration/stage'
import { defineStep, digestOf, type Running } from '../step'
import { DFM_SETTINGS } from './dfm'
import { monthlyLacks } from './mixed'

export const NOWCASTERS = [
  'headline',
  'greedy',
  'rl',
  'dailyAverage',
  'newsOnly',
  'placebo',
  'dfm',
  'carryOver',
  'tone',
] as const
export type Nowcaster = (typeof NOWCASTERS)[number]

/** Eight-quarter GDP growth, in per cent. */
export interface Nowcast {
  quarter: string
  actual: number | null
  inSample: boolean
  /** How many of the eight quarters the headline had to forecast. */
  unknown: number
  values: Record<Nowcaster, number>
  /** Half the width of the headline's 90% interval. */
  margin: number | null
  /** After each day with news or a monthly release. */
  days: { day: number; dailyAverage: number; headline: number }[]
}

export interface NowcastResult {
  lexicon: string
  /** Those that the headline reads. */
  monthly: string[]
  nowcasts: Nowcast[]
  comparisons: Comparisons
}

const settingKeys = [
  ...STAGE_SETTINGS,
  ...DFM_SETTINGS,
  ...MONTHLY_SETTINGS,
  'premium.lexicon',
] as const
type Keys = (typeof settingKeys)[number]

export const nowcastStep = defineStep<Keys, NowcastResult>({
  title: 'Nowcasts',
  version: 1,
  needs: () => ['policy'],
  settings: settingKeys,
  data: async (context) => ({
    'the word list': digestOf((await lexiconOf(context)) ?? null),
    'the monthly series': digestOfColumns(await loadMonthly(context.project, context.settings)),
  }),
  lacks: async (context) => (await missingLexicon(context)) ?? monthlyLacks(context),

  async run(context) {
    const { project, settings } = context
    const stage = await (await import('../narration/stage')).openStage(context)
    const { first, timeline, gdp, panel } = stage
    const greedy = (await readQuarterRecords<Narrated<GreedyExtra>>(project, 'greedy')).map(
      ({ value }) => value,
    )
    const policy = await readQuarterRecords<Narrated>(project, 'policy')
    const tones = await wordListTones(context, stage)
    const placebo = await withGenericText(stage, greedy)

    const { levels } = stage.columns[GDP]
    const extended = createExtender({
      ...{
        first,
        gdp: levels,
        monthly: await loadMonthly(project, settings),
        published: settings['nowcast.months'],
      },
      moods: greedy.map(({ news }) => news?.meanSentiment ?? NaN),
      tones: tones.map(({ value }) => value ?? NaN),
    })

    const inPerCent = (standardised: number) => gdp.mean + gdp.sd * standardised
    const errors: number[] = []
    const nowcasts = greedy.map(({ realTime, news }, r): Nowcast => {
      const { unknown, releaseDays, headlineOn, ...values } = extended(r)
      const actual = panel[r + 1][GDP]
      const margin = marginOf(errors, unknown)
      if (news && unknown === 1 && Number.isFinite(actual)) errors.push(actual - values.headline)
      const dfm = inPerCent(sum(timeline.forecast(r)))
      const days = [...new Set([...(news?.days ?? []).map(({ day }) => day), ...releaseDays])].sort(
        (a, b) => a - b,
      )
      return {
        quarter: quarterName(first + r),
        actual: Number.isFinite(actual) ? actual : null,
        inSample: first + r <= settings['narrater.trainEnd']!,
        unknown,
        margin,
        values: {
          ...values,
          greedy: inPerCent(sum(realTime)),
          rl: inPerCent(sum(policy[r].value.realTime)),
          dailyAverage: inPerCent(news?.days.at(-1)!.growth ?? sum(realTime)),
          placebo: inPerCent(sum(placebo[r].realTime)),
          dfm,
        },
        days: days.map((day) => {
          const latest = news?.days.findLast((one) => one.day <= day)
          return {
            day,
            dailyAverage: latest ? inPerCent(latest.growth) : dfm,
            headline: headlineOn(day, latest?.meanSentiment),
          }
        }),
      }
    })

    return {
      value: {
        lexicon: (await lexiconOf(context))!.name,
        monthly: settings['nowcast.months']
          ? settings['macro.monthly'].map(({ name }) => name)
          : [],
        nowcasts: nowcasts.slice(greedy.findIndex(({ news }) => news)),
        comparisons: await compareCycles(context, levels),
      },
      store: () => replaceQuarterRecords(project, 'tone', 0, tones),
    }
  },
})

/** Each quarter's positive less negative words, as a share of all. */
async function wordListTones(
  context: Running<Keys>,
  { first, timeline, checksums, articlesOf }: Stage,
) {
  const lexicon = (await lexiconOf(context))!
  const [listed, toneOf] = [digestOf(lexicon), netTone(lexicon)]
  const earlier = new Map(
    (await readQuarterRecords<number | null>(context.project, 'tone')).map((one) => [
      one.digest,
      one.value,
    ]),
  )
  const progress = context.activity('Counting tone words')
  const records = []
  for (const quarter of range(timeline.length, first)) {
    progress(quarter - first, timeline.length)
    const digest = `${listed} ${checksums.get(quarter)}`
    records.push({
      quarter,
      digest,
      value: earlier.get(digest) ?? toneOf((await articlesOf(quarter)).map(contentOf)),
    })
  }
  return records
}

const GENERIC_TEXT =
  'These words stand in for the news. They report nothing, and should help no forecast.'

/** Figure A.2b's placebo: the same text in every quarter that has news, and an ordinary mood. */
async function withGenericText({ timeline, encode }: Stage, narrated: Narrated[]): Promise<Told[]> {
  const [text] = await encode([GENERIC_TEXT])
  const path: Told[] = []
  for (const { news } of narrated) {
    const row = { ...timeline.nextRow(path), text: news && text }
    path.push({ row, realTime: await timeline.estimate([...rowsOf(path), row]) })
  }
  return path
}
