import { readArticles } from '../../project/articles'
import { extentOf, monthlyCounts } from '../../project/tallies'
import { lexiconOf, missingLexicon } from '../corpus/lexicon'
import { resultValue } from '../../project/results'
import { range } from '../../stats/arrays'
import { monthName, monthOf, type Month } from '../../stats/periods'
import { createConceptScorer, type ConceptTotals } from '../../text/concepts'
import { contentOf, wordsOf } from '../../text/words'
import { BUILT_IN_LEXICON } from '../../text/lexicon'
import { plainSetting } from '../settings/resolve'
import { unknownSource } from '../corpus/sources'
import { defineStep, digestOf, type Reading } from '../step'

export interface ConceptResult {
  concepts: string[]
  lexicon: string
  sources: string[]
  window: number
  aggregate: 'sum' | 'mean'
  first: Month
  /** Consecutive. A month's `digest` covers its articles and the rules they were scored by. */
  months: (ConceptTotals & { digest: string })[]
}

/** Equation 3, or the mean over the month's articles. */
export function conceptIndices(
  { months, aggregate }: ConceptResult,
  matrix: 'sentiment' | 'uncertainty',
): number[][] {
  return months.map((month) =>
    month[matrix].map((sum) => (aggregate === 'mean' ? sum / (month.articles || 1) : sum)),
  )
}

const settingKeys = [
  'premium.sources',
  'premium.lexicon',
  'premium.concepts',
  'premium.window',
  'premium.aggregate',
] as const
type Keys = (typeof settingKeys)[number]

const VERSION = 1
const selection = ({ settings }: Reading<Keys>) => ({ sources: settings['premium.sources'] })

export const conceptsStep = defineStep<Keys, ConceptResult>({
  title: 'Concepts',
  version: VERSION,
  needs: () => [],
  settings: settingKeys,

  data: async (context) => ({
    'the articles': (await extentOf(context.project, selection(context))).checksum,
    'the word list': digestOf((await lexiconOf(context)) ?? null),
  }),

  async lacks(context) {
    const isEnglish = (await plainSetting(context.project, 'language')) === 'english'
    if (!isEnglish && (await lexiconOf(context)) === BUILT_IN_LEXICON)
      return 'The built-in word list and concepts are English. Import a word list in the articles’ language, and edit premium.concepts.'
    const unknown = await unknownSource(
      context.project,
      context.settings['premium.sources'],
      'premium.sources',
    )
    if (unknown) return unknown
    if ((await extentOf(context.project, selection(context))).count === 0) {
      return 'The project has no articles. Import some.'
    }
    return missingLexicon(context)
  },

  async run(context) {
    const { project, settings } = context
    const lexicon = (await lexiconOf(context))!
    const concepts = [
      ...new Set(settings['premium.concepts'].map((name) => wordsOf(name).join('_'))),
    ].filter(Boolean)
    const window = settings['premium.window']
    const scorer = createConceptScorer(concepts, lexicon, window)
    const rules = digestOf([VERSION, concepts, lexicon, window])

    const earlier = new Map(
      (await resultValue<ConceptResult>(project, 'concepts'))?.months.map((one) => [
        one.digest,
        one,
      ]),
    )
    const present = await monthlyCounts(project, selection(context))
    const checksums = new Map(present.map(({ month, checksum }) => [month, checksum]))
    const [first, last] = [present[0], present[present.length - 1]].map(({ month }) =>
      monthOf(month),
    )
    const digests = range(last - first + 1, first).map(
      (month) => `${rules} ${checksums.get(monthName(month))}`,
    )
    const read = async (t: number) =>
      t < digests.length && !earlier.has(digests[t])
        ? readArticles(project, { ...selection(context), month: first + t })
        : []

    const progress = context.activity('Scoring concepts')
    const months: ConceptResult['months'] = []
    let articles = await read(0)
    for (const [t, digest] of digests.entries()) {
      progress(t, digests.length)
      // The database reads the next month on its own thread meanwhile.
      const next = read(t + 1)
      months.push(earlier.get(digest) ?? { ...scorer.total(articles.map(contentOf)), digest })
      articles = await next
    }

    if (months.every(({ toneWords }) => toneWords === 0)) {
      throw new Error(
        `The word list ${lexicon.name} matches no word in the articles. Import a list in their language.`,
      )
    }
    if (months.every(({ sentiment }) => sentiment.every((value) => value === 0))) {
      throw new Error(
        'No concept occurs near a word of the list. Edit premium.concepts to suit the articles.',
      )
    }
    const [sources, aggregate] = [settings['premium.sources'], settings['premium.aggregate']]
    return { value: { concepts, lexicon: lexicon.name, sources, window, aggregate, first, months } }
  },
})
