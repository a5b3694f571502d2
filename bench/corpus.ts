import conceptGroups from '../resources/concepts.json'
import { range } from '../src-main/stats/arrays'
import { monthName } from '../src-main/stats/periods'
import { randomStream } from '../src-main/stats/random'
import { BUILT_IN_LEXICON } from '../src-main/text/lexicon'

/** Articles spread evenly over the years: 2% concepts, 6% tone words, and filler by Zipf's law. */
export function* syntheticArticles(count: number, words = 1000, [first, last] = [1940, 2021]) {
  const random = randomStream('corpus')
  const concepts = Object.values(conceptGroups).flatMap((names) =>
    names.map((name) => name.replaceAll('_', ' ')),
  )
  const toned = [...BUILT_IN_LEXICON.positive, ...BUILT_IN_LEXICON.negative]
  const letters = (length: number) =>
    String.fromCharCode(...range(length).map(() => 97 + random.below(26)))
  const filler = range(30_000).map((rank) =>
    letters(2 + Math.floor(Math.log(rank + 1) / 2) + random.below(3)),
  )
  const word = () => {
    const draw = random.uniform()
    if (draw < 0.02) return concepts[Math.floor(concepts.length * random.uniform() ** 6)]
    return draw < 0.08
      ? random.pick(toned)
      : filler[Math.floor(filler.length ** random.uniform()) - 1]
  }
  // Drawing each word of 500,000 articles would take longer than importing them.
  const sentences = range(200_000).map(() => `The ${range(19).map(word).join(' ')}.`)
  for (const index of range(count)) {
    const month = first * 12 + Math.floor((12 * (last + 1 - first) * index) / count)
    yield {
      date: `${monthName(month)}-${String(1 + random.below(28)).padStart(2, '0')}`,
      source: `Paper ${1 + random.below(8)}`,
      title: range(7).map(word).join(' '),
      text: range(words / 20)
        .map(() => random.pick(sentences))
        .join(' '),
    }
  }
}
