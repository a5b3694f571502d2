import { mean } from 'simple-statistics'
import type { FactorEstimate } from '../macro/factor-model'
import { bert } from '../neural/bert'
import { isEncoderWeight, type Checkpoint } from '../neural/checkpoint'
import { encodeTexts } from '../neural/encode'
import { fit, startDescent, type Descent, type Losses, type Schedule } from '../neural/fit'
import type { Model, Weights } from '../neural/model'
import { compile, meanLoss, type Program, type Runtime } from '../neural/program'
import { initialise } from '../neural/weights'
import { chunks, range } from '../stats/arrays'
import type { Quarter } from '../stats/periods'
import { randomStream } from '../stats/random'
import { segmentBatches } from './batches'
import type { NetworkConfig } from './config'
import { fineTuningSchedule } from './fine-tune'
import { narraterModel, readerModel } from './loss'
import { fitMood, type MoodModel } from './mood'
import { createSimulator } from './segments'
import { splitTexts, textPool, type LabelledText } from './texts'
import { readSentiment } from './trained'
import { scoreLastRows, type Scores } from './validation'

export const STAGES = ['encoder', 'layers', 'joint'] as const
export type Stage = (typeof STAGES)[number]
export type CurvePoint = Losses & { stage: Stage }

/** All that a checkpoint holds. */
export interface TrainingState {
  /** How many of `STAGES` are finished. */
  finished: number
  weights: Weights
  descent: Descent
  curve: CurvePoint[]
  mood?: MoodModel
}

export interface TrainingOptions {
  seed: number
  segments: number
  textsPerClass: number
  newsCorrelation: number
  useMood: boolean
  encoderEpochs: number
  encoderRate: number
  epochs: number
  learningRate: number
  jointSteps: number
  dropout: number
}

export interface TrainingJob {
  encoder: Checkpoint['config']
  network: NetworkConfig
  factors: FactorEstimate
  texts: LabelledText[]
  /** Every training-period article, labelled or not, for the quarters' mean sentiment. */
  corpus: { quarter: Quarter; read(): Promise<Int32Array[]> }[]
  options: TrainingOptions
  runtime: Runtime
  /** Called whenever the state is whole, so it may be saved. Throws to cancel. */
  report(activity: Stage | 'mood' | 'validation', done: number, total: number): Promise<void> | void
}

export interface Validation {
  seen: Scores
  unseen: Scores
}

export function startTraining(weights: Weights): TrainingState {
  return { finished: 0, weights, descent: startDescent(), curve: [] }
}

const BATCH = 16
// Two windows of 128-token texts. Longer texts get one, to stay within memory.
const JOINT_TOKENS = 10_240
const VALIDATION_SHARE = 0.1
const VALIDATE_EVERY = 200
const PATIENCE = 5
const STOPPING_SEGMENTS = 256
const HALVINGS = 5
const WARM_UP_STEPS = 50
const ENCODER_RATE_SHARE = 0.2

/**
 * Reaches the paper's jointly trained network with less work: the encoder is fine-tuned on each
 * distinct article, the other layers learn on its cached vectors, and then all are trained together.
 * `state` is updated in place and may come from a checkpoint.
 */
export async function train(job: TrainingJob, state: TrainingState): Promise<Validation> {
  const { encoder, network, options, runtime } = job
  const { weights } = state
  const { seed } = options
  const split = splitTexts(job.texts, options.textsPerClass, seed)
  const reader = readerModel(encoder, job.texts[0].profile.length)
  const layers = narraterModel(network)
  for (const model of [reader, layers]) await initialise(model, weights, seed)

  async function runStage(stage: Stage, model: Model, dropout: number, schedule: Schedule) {
    if (state.finished > STAGES.indexOf(stage)) return
    await using program = await compile(model, weights, runtime, { gradients: true, dropout })
    await fit(program, weights, state.descent, schedule, async (losses) => {
      if (losses) state.curve.push({ stage, ...losses })
      await job.report(stage, state.descent.step, schedule.steps)
    })
    state.finished++
    state.descent = startDescent()
  }

  await using readerLoss = await compile(reader, weights, runtime)
  const tuning = { epochs: options.encoderEpochs, rate: options.encoderRate, seed }
  await runStage('encoder', reader, 0, fineTuningSchedule(split, readerLoss, tuning))

  const encoding: Model = (scope) => ({ vectors: bert(scope, encoder, scope.size('batch'), 'cls') })
  await using encode = await compile(encoding, weights, runtime)
  if (options.useMood) state.mood ??= await estimateMood(job, encode, weights)
  const vectors = new Map<LabelledText, Float32Array>()
  const reread = async (texts: LabelledText[]) => {
    const encoded = await encodeTexts(
      encode,
      texts.map(({ tokens }) => tokens),
    )
    texts.forEach((text, i) => vectors.set(text, encoded[i]))
  }

  const { newsCorrelation } = options
  const simulator = createSimulator(network, {
    model: job.factors.model,
    mood: state.mood,
    newsCorrelation,
    seed,
  })
  const drawSeen = textPool(split.seen)
  const { cachedBatch, jointBatch } = segmentBatches(network, simulator.classWeights, (text) =>
    vectors.get(text)!,
  )

  const trainingCount = Math.floor(options.segments * (1 - VALIDATION_SHARE))
  const held = range(options.segments - trainingCount, trainingCount)
  const segmentsAt = (indices: number[]) =>
    indices.map((i) => simulator.segment(i, drawSeen, 'training'))
  const batchesOf = (stage: Stage, epochs: number, size: number) =>
    range(Math.ceil(epochs))
      .flatMap((epoch) =>
        chunks(randomStream(seed, stage, epoch).shuffled(range(trainingCount)), size),
      )
      .slice(0, Math.ceil((epochs * trainingCount) / size))

  await using evaluate = await compile(layers, weights, runtime)
  const stopping = chunks(segmentsAt(held.slice(0, STOPPING_SEGMENTS)), BATCH)
  const validate = () => meanLoss(evaluate, stopping.map(cachedBatch))

  await reread(split.seen)
  const batches = batchesOf('layers', options.epochs, BATCH)
  const halvingsBy = (step: number) => Math.floor((HALVINGS * step) / batches.length)
  const warmUp = (step: number) => Math.min(1, (step + 1) / WARM_UP_STEPS)
  await runStage('layers', layers, options.dropout, {
    seed: `${seed}/layers`,
    steps: batches.length,
    batchAt: (step) => cachedBatch(segmentsAt(batches[step])),
    // Over the paper's ten epochs this halves the rate every second one.
    rateAt: (step) => (warmUp(step) * options.learningRate) / 2 ** halvingsBy(step),
    nextFallAfter: (step) => ((halvingsBy(step) + 1) * batches.length) / HALVINGS,
    validateEvery: Math.min(VALIDATE_EVERY, Math.ceil(batches.length / 10)),
    validate,
    patience: PATIENCE,
  })

  const longest = split.seen.reduce((most, { tokens }) => Math.max(most, tokens.length), 1)
  const jointSize = Math.min(BATCH, Math.ceil(JOINT_TOKENS / (network.window * longest)))
  const jointBatches = batchesOf('joint', 1, jointSize).slice(0, options.jointSteps)
  const jointRate = options.learningRate / 2 ** (HALVINGS + 1)
  await runStage('joint', narraterModel(network, encoder), 0, {
    seed: `${seed}/joint`,
    steps: jointBatches.length,
    batchAt: (step) => jointBatch(segmentsAt(jointBatches[step])),
    rateAt: (step, name) =>
      warmUp(step) * jointRate * (isEncoderWeight(name) ? ENCODER_RATE_SHARE : 1),
    validateEvery: Math.ceil(jointBatches.length / 3),
    validate: () => reread(split.seen).then(validate),
    patience: PATIENCE,
  })

  await reread([...split.seen, ...split.unseen])
  let scored = 0
  const score = (texts: LabelledText[]) => {
    const draw = textPool(texts)
    const advance = (count: number) => job.report('validation', (scored += count), 2 * held.length)
    return scoreLastRows(
      evaluate,
      held,
      (index) => simulator.segment(index, draw, 'scoring'),
      cachedBatch,
      advance,
    )
  }
  return { seen: await score(split.seen), unseen: await score(split.unseen) }
}

async function estimateMood(
  job: TrainingJob,
  encode: Program,
  weights: Weights,
): Promise<MoodModel> {
  const means = new Map<Quarter, number>()
  for (const { quarter, read } of job.corpus) {
    const vectors = await encodeTexts(encode, await read())
    means.set(quarter, mean(vectors.map((vector) => readSentiment(weights, vector))))
    await job.report('mood', means.size, job.corpus.length)
  }
  return fitMood(means, job.factors.history)
}
