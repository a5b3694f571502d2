// The networks beside PyTorch: npx tsx bench/neural.ts
import { narraterModel, readerModel } from '../src-main/narrater/loss'
import { adamStep } from '../src-main/neural/adam'
import { bertBatch } from '../src-main/neural/bert'
import { resolveShape } from '../src-main/neural/extents'
import type { Batch, Model, Weights } from '../src-main/neural/model'
import { compile } from '../src-main/neural/program'
import { record } from '../src-main/neural/recorder'
import { initialise } from '../src-main/neural/weights'
import { downloadModel } from '../src-main/pretrained/download'
import { readModelFolder } from '../src-main/pretrained/folder'
import { range } from '../src-main/stats/arrays'
import { randomStream } from '../src-main/stats/random'
import { createEmbedder } from '../src-main/text/embedder'
import { peer, report, seconds } from './timing'

const runtime = { device: 'cpu', threads: 0 } as const
const random = randomStream('bench')
const fetchModel = (name: string) =>
  downloadModel(name, () => undefined, new AbortController().signal)
const tiny = await fetchModel('google/bert_uncased_L-2_H-128_A-2')
const mini = await fetchModel('sentence-transformers/all-MiniLM-L6-v2')
const theirs = peer('neural.py', tiny, mini)

/** One step with its Adam update. Inputs that `batch` lacks are small random numbers. */
async function trainingStep(model: Model, weights: Weights, batch: Batch, dropout: number) {
  await initialise(model, weights, 1)
  for (const { kind, name, shape } of (await record(model)).feeds) {
    const length = resolveShape(shape, batch.sizes).reduce((a, b) => a * b, 1)
    if (kind === 'input')
      batch.inputs[name] ??= Float32Array.from({ length }, () => 0.1 * random.uniform())
  }
  await using program = await compile(model, weights, runtime, { gradients: true, dropout })
  const moments = {}
  return await seconds(60, async (run) => {
    adamStep(
      weights,
      moments,
      { outputs: await program.run(batch, random), ids: batch.ids },
      run + 1,
      () => 1e-5,
    )
  })
}

const { config, weights } = await readModelFolder(tiny)
const tokens = range(16).map(() => Int32Array.from(range(128), () => random.below(5000)))
report(
  'Fine-tuning step, BERT-tiny, 16 texts of 128 tokens',
  await trainingStep(readerModel(config, 386, 3), weights, bertBatch(tokens), 0),
  theirs.encoder,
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
const windows = { sizes: { batch: 16 }, inputs: { hiddenTexts: new Float32Array(16 * 40 * 40) } }
report(
  'Training step, the other layers, 16 windows',
  await trainingStep(narraterModel(network), {}, windows, 0.03),
  theirs.layers,
)

const texts = range(64).map(() => 'prices rose '.repeat(100))
for (const [name, folder, pooling] of [
  ['minilm', mini, 'mean'],
  ['tiny', tiny, 'cls'],
] as const) {
  await using embedder = await createEmbedder(
    await readModelFolder(folder),
    { pooling, maxTokens: 128 },
    runtime,
  )
  report(
    `Embedding 64 texts of 128 tokens, ${name}`,
    await seconds(5, () => embedder.embed(texts)),
    theirs[name],
  )
}
