import conceptGroups from '../resources/concepts.json'
import { range } from '../src-main/stats/arrays'
import { monthName } from '../src-main/stats/periods'
import { randomStream } from '../src-main/stats/random'
import { BUILT_IN_LEXICON } from '../src-main/text/lexicon'

/** Articles over 1940 to 2021: 2% concepts, 6% tone words, and filler by Zipf's law. */
export function* syntheticArticles(
  count: number,
  words = 1000,
): Generator<{ date: string; text: string }> {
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
  for (const index of range(count)) {
    const text = range(words / 20)
      .map(() => `The ${range(19).map(word).join(' ')}.`)
      .join(' ')
    yield { date: `${monthName(1940 * 12 + Math.floor((984 * index) / count))}-28`, text }
  }
}
