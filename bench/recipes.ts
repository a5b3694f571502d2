// Time to the same validation loss: our stages, beside the paper's joint recipe in PyTorch.
import { min } from 'd3-array'
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { fillDemo } from '../src-main/api/demo'
import { startTraining, train } from '../src-main/narrater/train'
import type { Weights } from '../src-main/neural/model'
import { writeSafetensors } from '../src-main/neural/safetensors'
import { runSteps } from '../src-main/pipeline/run'
import { changeSettings, resolveSettings } from '../src-main/pipeline/settings/resolve'
import { planTraining } from '../src-main/pipeline/models/training'
import { openProject } from '../src-main/project/project'
import { chunks, range, stack } from '../src-main/stats/arrays'
import { peer, report, scratch } from './timing'
import { fetchModel, runtime } from './work'

// The demo's economy with BERT-tiny, on few enough segments for the joint recipe to finish.
// The arguments are the window and the tokens of a text; these are the product's defaults.
const [WINDOW = 40, TOKENS = 128] = process.argv.slice(2).map(Number)
const [SEGMENTS, BATCH] = [4000, 16]
const SETTINGS = {
  window: WINDOW,
  tokens: TOKENS,
  segments: SEGMENTS,
  textsPerClass: 100,
  encoder: '',
  encoderRate: '',
  learningRate: '',
  encoderEpochs: 10,
  jointSteps: 0,
  mood: 'no',
}

const project = await openProject(join(scratch, 'p.desk'), { create: true })
await project.transaction(() => fillDemo(project, 'english'))
await changeSettings(project, {
  'labels.sample': '1000',
  ...Object.fromEntries(
    Object.entries(SETTINGS).map(([key, value]) => [`narrater.${key}`, String(value)]),
  ),
})
const task = { signal: new AbortController().signal, emit: () => undefined }
await runSteps(project, ['label', 'dfm'], task)
const { values: settings, texts: settingTexts } = await resolveSettings(project)
const plan = await planTraining({
  ...task,
  project,
  settings,
  settingTexts,
  runtime,
  fingerprint: '',
  activity: () => () => undefined,
})
await project.close()

const state = startTraining(plan.checkpoint.weights)
const started = performance.now()
let ended = started
await train(plan, state, (activity) => void (activity === 'layers' && (ended = performance.now())))
const loss = min(
  state.curve.filter(({ stage }) => stage === 'layers'),
  ({ validation }) => validation,
)!

// The peer gets the same segments, for training and for validation.
const { seen } = plan.split
const course = plan.courseFor()
const quote = course.quoting(seen)
const padded = seen.map(({ tokens }) => range(TOKENS).map((i) => tokens[i] ?? 0))
const data: Weights = { tokens: { shape: [seen.length, TOKENS], values: stack(padded) } }
const heldFrom = 0.9 * SEGMENTS
for (const [part, indices] of Object.entries({
  training: range(heldFrom),
  held: range(256, heldFrom),
})) {
  const batches = chunks(
    indices.map((index) => quote(index, 'training')),
    BATCH,
  ).map((segments): Record<string, Float32Array> => ({
    ...course.inputsOf(segments),
    texts: Float32Array.from(segments.flatMap(course.textsOf), (text) =>
      text ? seen.indexOf(text) : 0,
    ),
  }))
  for (const [name, { length }] of Object.entries(batches[0])) {
    const shape = [batches.length, BATCH, WINDOW, length / (BATCH * WINDOW)]
    data[`${part}/${name}`] = { shape, values: stack(batches.map((batch) => batch[name])) }
  }
}
const file = join(scratch, 'segments.safetensors')
writeFileSync(file, writeSafetensors(data))
const theirs = peer('joint.py', await fetchModel(settings['narrater.encoder']), file, String(loss))
report(
  `To a validation loss of ${loss.toFixed(4)} (the peer: ${theirs.loss.toFixed(4)})`,
  (ended - started) / 1000,
  theirs.seconds,
)
