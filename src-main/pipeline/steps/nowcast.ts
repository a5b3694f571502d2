import { sum } from 'simple-statistics'
import { GDP } from '../../macro/panel'
import { extend, HEADLINE, LEAST_SQUARES, marginOf, usualMoods } from '../../narrater/headline'
import { rowsOf, type Told } from '../../narrater/timeline'
import { readLexicon } from '../../project/datasets'
import { readQuarterRecords, replaceQuarterRecords } from '../../project/quarters'
import { range } from '../../stats/arrays'
import { quarterName } from '../../stats/periods'
import { netTone } from '../../text/concepts'
import { contentOf } from '../../text/words'
import { compareCycles, type Comparisons } from '../comparisons'
import { STAGE_SETTINGS } from '../narrater-inputs'
import type { GreedyExtra, Narrated } from '../narrative'
import type { Stage } from '../stage'
import { defineStep, digestOf, type Reading, type Running } from '../step'
import { DFM_SETTINGS } from './dfm'

export const NOWCASTERS = [
  'headline',
  'greedy',
  'rl',
  'dailyAverage',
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
  /** After each day with news. */
  days: { day: number; dailyAverage: number; headline: number }[]
}

export interface NowcastResult {
  lexicon: string
  nowcasts: Nowcast[]
  comparisons: Comparisons
}

const settingKeys = [...STAGE_SETTINGS, ...DFM_SETTINGS, 'premium.lexicon'] as const
type Keys = (typeof settingKeys)[number]

const lexiconOf = ({ project, settings }: Reading<Keys>) =>
  readLexicon(project, settings['premium.lexicon'])

export const nowcastStep = defineStep<Keys, NowcastResult>({
  title: 'Nowcasts',
  version: 1,
  needs: () => ['policy'],
  settings: settingKeys,
  data: async (context) => ({ 'the word list': digestOf((await lexiconOf(context)) ?? null) }),
  lacks: async (context) =>
    (await lexiconOf(context))
      ? undefined
      : `No word list is named ${context.settings['premium.lexicon']}. Import it, or reset premium.lexicon.`,

  async run(context) {
    const { project, settings } = context
    const stage = await (await import('../stage')).openStage(context)
    const { first, timeline, gdp, panel } = stage
    const greedy = (await readQuarterRecords<Narrated<GreedyExtra>>(project, 'greedy')).map(
      ({ value }) => value,
    )
    const policy = await readQuarterRecords<Narrated>(project, 'policy')
    const tones = await wordListTones(context, stage)
    const placebo = await withGenericText(stage, greedy)

    // The histories start a span before the first nowcast, so that it has its known quarters.
    const LEAD = 8
    const { levels } = stage.columns[GDP]
    const growth = range(LEAD + timeline.length, first - LEAD).map(
      (quarter) => 100 * Math.log((levels.get(quarter) ?? NaN) / (levels.get(quarter - 1) ?? NaN)),
    )
    const led = (values: number[]) => [...range(LEAD).fill(NaN), ...values]
    const moods = led(greedy.map(({ news }) => news?.meanSentiment ?? NaN))
    const usual = usualMoods(moods)
    const signal = moods.map((mood, t) => mood - usual[t])
    const tone = led(tones.map(({ value }) => value ?? NaN))

    const inPerCent = (standardised: number) => gdp.mean + gdp.sd * standardised
    const errors: number[] = []
    const nowcasts = greedy.map(({ realTime, news }, r): Nowcast => {
      const t = LEAD + r
      const headline = extend({ growth, signal }, t, HEADLINE)
      const actual = panel[r + 1][GDP]
      const margin = marginOf(errors, headline.unknown)
      if (news && headline.unknown === 1 && Number.isFinite(actual))
        errors.push(actual - headline.at(signal[t]))
      return {
        quarter: quarterName(first + r),
        actual: Number.isFinite(actual) ? actual : null,
        inSample: first + r <= settings['narrater.trainEnd']!,
        unknown: headline.unknown,
        margin,
        values: {
          headline: headline.at(signal[t]),
          greedy: inPerCent(sum(realTime)),
          rl: inPerCent(sum(policy[r].value.realTime)),
          dailyAverage: inPerCent(news?.days.at(-1)!.growth ?? sum(realTime)),
          placebo: inPerCent(sum(placebo[r].realTime)),
          dfm: inPerCent(sum(timeline.forecast(r))),
          carryOver: extend({ growth, signal: [] }, t, LEAST_SQUARES).at(NaN),
          tone: extend({ growth, signal: tone }, t, LEAST_SQUARES).at(tone[t]),
        },
        days: (news?.days ?? []).map(({ day, growth, meanSentiment }) => {
          return {
            day,
            dailyAverage: inPerCent(growth),
            headline: headline.at(meanSentiment - usual[t]),
          }
        }),
      }
    })

    return {
      value: {
        lexicon: (await lexiconOf(context))!.name,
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
