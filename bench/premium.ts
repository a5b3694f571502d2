// The equity premium's methods beside their peers.
import conceptGroups from '../resources/concepts.json'
import { forestPool } from '../src-main/pipeline/premium/forest-pool'
import { ELASTIC_NET, prepareFolds, tunePenalty } from '../src-main/premium/penalty-tuning'
import { range } from '../src-main/stats/arrays'
import { randomStream } from '../src-main/stats/random'
import { createConceptScorer } from '../src-main/text/concepts'
import { BUILT_IN_LEXICON as lexicon } from '../src-main/text/lexicon'
import { syntheticArticles } from './corpus'
import { peer, report, saved, seconds } from './timing'

const concepts = Object.values(conceptGroups).flat()
const texts = [...syntheticArticles(6000)].map(({ text }) => text)
const python = peer('concepts.py', saved('texts.json', { texts, concepts, lexicon }))
report(
  'Concepts, 6 million words',
  await seconds(3, () => createConceptScorer(concepts, lexicon, 10).total(texts)),
  python.concepts,
)

// The paper's size: two thirds zeros, unevenly spread, with a common factor and a weak signal.
const random = randomStream('bench')
const x = range(984).map(() => {
  const common = random.normal()
  return Float64Array.from(range(124), (j) =>
    random.uniform() < (j / 123) ** 2 ? 0.5 * common + random.normal() : 0,
  )
})
const y = range(983).map(
  (t) => 0.007 + 0.005 * x[t][123] - 0.004 * x[t][110] + 0.042 * random.normal(),
)
const window = { x: x.slice(0, 800), y: y.slice(0, 800) }
const r = peer(
  'premium.R',
  saved('sample.json', { x: window.x.map((row) => [...row]), y: window.y }),
)

const settings = { depth: 8, leaf: 5, columns: 'third', trees: 200 } as const
await using pool = forestPool({ x, y }, 0)
const grow = (seed: number) => pool.runForest({ start: 800, end: 801, settings, stream: [seed] })
report(
  'A forest, as one of 24 at once in the race',
  (await seconds(3, () => Promise.all(range(24).map(grow)))) / 24,
  r.forest,
)
report('A forest alone, on one thread', await seconds(9, grow), r.forest)
for (const exhaustive of [false, true]) {
  const time = await seconds(9, () =>
    tunePenalty(prepareFolds(window, 800), ELASTIC_NET, { exhaustive }),
  )
  report(
    `One Elastic Net tuning, ${exhaustive ? 'all 100 penalties' : 'as in the race'}`,
    time,
    r.tuning,
  )
}
