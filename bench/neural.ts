// The networks beside PyTorch and sentence-transformers.
import { createInference } from '../src-main/narrater/inference'
import { narraterModel, readerModel } from '../src-main/narrater/loss'
import { bertBatch } from '../src-main/neural/bert'
import { readModelFolder } from '../src-main/pretrained/folder'
import { range } from '../src-main/stats/arrays'
import { createEmbedder } from '../src-main/text/embedder'
import { syntheticArticles } from './corpus'
import { peer, report, saved, seconds } from './timing'
import { fetchModel, random, runtime, trainingStep } from './work'

const tiny = await fetchModel('google/bert_uncased_L-2_H-128_A-2')
const mini = await fetchModel('sentence-transformers/all-MiniLM-L6-v2')
const texts = [...syntheticArticles(64, 200)].map(({ text }, i) => text.slice(0, 150 + 12 * i))
// The peer runs just before each of ours, as a machine's speed drifts.
const theirs = (work: string) =>
  peer('neural.py', work, tiny, mini, saved('texts.json', texts))[work]
const compare = async (title: string, work: string, ours: () => Promise<number>) => {
  const time = theirs(work)
  report(title, await ours(), time)
}

const { config, weights } = await readModelFolder(tiny)
const tokens = range(16).map(() => Int32Array.from(range(128), () => random.below(5000)))
await compare('Fine-tuning step, BERT-tiny, 16 texts of 128 tokens', 'encoder', () =>
  trainingStep(readerModel(config, 386, 3), weights, bertBatch(tokens), 0),
)

const network = {
  width: 128,
  heads: 4,
  window: 40,
  series: 8,
  anchored: true,
  scaleByWindow: false,
  components: 3,
  topics: 1,
  ablation: 'none' as const,
}
const layers = {}
const windows = { sizes: { batch: 16 }, inputs: { hiddenTexts: new Float32Array(16 * 40 * 40) } }
await compare('Training step, the other layers, 16 windows', 'layers', () =>
  trainingStep(narraterModel(network), layers, windows, 0.03),
)

const draw = (count: number) => range(count).map(() => random.normal())
const vector = () => Float32Array.from(draw(network.width))
const rows = range(network.window).map(() => ({
  series: draw(8),
  cycle: 0,
  anchor: draw(3),
  mood: 0,
  text: vector(),
}))
const [candidates, actual] = [range(2000).map(vector), draw(network.window - 1)]
await using inference = createInference({ network, weights: layers }, runtime)
await compare('Scoring 2,000 candidates', 'candidates', () =>
  seconds(15, () =>
    inference.tryCandidates({ rows, knowledge: 'later texts' }, candidates, { actual }),
  ),
)

for (const [title, work, folder, options] of [
  ['MiniLM', 'minilm', mini, { pooling: 'mean' }],
  ['MiniLM in int8', 'minilm', mini, { pooling: 'mean', quantised: true }],
  ['BERT-tiny', 'tiny', tiny, { pooling: 'cls' }],
] as const) {
  await using embedder = await createEmbedder(
    await readModelFolder(folder),
    { ...options, maxTokens: 128 },
    runtime,
  )
  await compare(`Embedding 64 texts, ${title}`, work, () => seconds(5, () => embedder.embed(texts)))
}
