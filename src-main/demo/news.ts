import english from '../../resources/demo-news.json' with { type: 'json' }
import norwegian from '../../resources/demo-news-norwegian.json' with { type: 'json' }
import type { SimulatedQuarter } from '../macro/simulate'
import { range } from '../stats/arrays'
import { firstDay, quarterName } from '../stats/periods'
import { randomStream, type Random } from '../stats/random'
import { FIRST_QUARTER } from './economy'

const PHRASES = { english, norwegian }
export type DemoLanguage = keyof typeof PHRASES
export const DEMO_LANGUAGES = Object.keys(PHRASES) as DemoLanguage[]

const ARTICLES_PER_QUARTER = 30
const FILLER = 0.25
const REMARKS = 3

/** News in which larger components get more articles, and each article's tone follows its own. */
export function writeNews(
  economy: SimulatedQuarter[],
  seed: number,
  language: DemoLanguage = 'english',
) {
  return economy.flatMap(({ components }, t) => {
    const quarter = FIRST_QUARTER + t
    const random = randomStream(seed, 'demo news', t)
    const attention = components.map(
      (value, c) => Math.abs(value) + (c === components.length - 1 ? FILLER : 0),
    )
    return range(ARTICLES_PER_QUARTER).map((n) => {
      const subject = random.weighted(attention)
      const date = new Date(firstDay(quarter))
      date.setUTCDate(1 + random.below(90))
      return {
        id: `sim-${quarterName(quarter)}-${String(n + 1).padStart(2, '0')}`,
        date: date.toISOString().slice(0, 10),
        source: 'Simulated news',
        ...writeArticle(
          PHRASES[language],
          subject,
          1.5 * components[subject] + 0.6 * random.normal(),
          random,
        ),
      }
    })
  })
}

function writeArticle(phrases: typeof english, subject: number, tone: number, random: Random) {
  const topic = [phrases.demand, phrases.supply, phrases.noise][subject]
  const side = tone > 0 ? 'good' : 'bad'
  const [trade, place] = [random.pick(topic.trades), random.pick(phrases.places)]
  const fill = (template: string) => template.replace('{trade}', trade).replace('{place}', place)
  const coloured = Math.min(REMARKS, Math.round(1.5 * Math.abs(tone)))
  const sentences = [
    fill(random.pick(topic[side].events)),
    ...random.shuffled(phrases.remarks[side]).slice(0, coloured),
    ...random.shuffled(phrases.remarks.plain).slice(0, REMARKS - coloured),
  ]
  return { title: fill(random.pick(topic[side].titles)), text: sentences.join(' ') }
}
