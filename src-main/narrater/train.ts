import { mean } from 'simple-statistics'
import type { FactorEstimate } from '../macro/factor-model'
import { isEncoderWeight, type Checkpoint } from '../neural/checkpoint'
import { encodeTexts } from '../neural/encode'
import { fit, startDescent, type Descent, type Losses, type Schedule } from '../neural/fit'
import type { Model, Weights } from '../neural/model'
import { compile } from '../neural/program'
import type { Runtime } from '../neural/device'
import { initialise } from '../neural/weights'
import { chunks, range } from '../stats/arrays'
import type { Quarter } from '../stats/periods'
import { randomStream } from '../stats/random'
import { classCount, type NetworkConfig } from './config'
import type { Course } from './course'
import { compileEncoder, createExaminer } from './examiner'
import { fineTuningSchedule } from './fine-tune'
import { readerModel } from './loss'
import { fitMood, type MoodModel } from './mood'
import type { LabelledText, TextSplit } from './texts'
import { fitSentimentReading, READER_SENTIMENT, readSentiment, type Narrater } from './trained'
import { scoreCases, type Case, type Scores } from './validation'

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
  useMood: boolean
  encoderEpochs: number
  encoderRate: number
  /** The paper's recipe: every step trains the encoder too. */
  isJoint: boolean
  batch: number
  epochs: number
  learningRate: number
  jointSteps: number
  dropout: number
}

export interface TrainingJob<S> {
  encoder: Checkpoint['config']
  network: NetworkConfig
  factors: FactorEstimate
  split: TextSplit
  /** Every training-period article, labelled or not, for the quarters' mean sentiment. */
  corpus: { quarter: Quarter; read(): Promise<Int32Array[]> }[]
  courseFor(mood?: MoodModel): Course<S>
  options: TrainingOptions
  runtime: Runtime
}

/** Called whenever the state is whole, so it may be saved. Throws to cancel. */
export type Report = (
  activity: Stage | 'mood' | 'validation',
  done: number,
  total: number,
) => Promise<void> | void

export interface Validation {
  seen: Scores
  unseen: Scores
}

export function startTraining(weights: Weights): TrainingState {
  return { finished: 0, weights, descent: startDescent(), curve: [] }
}

/** A training that begins after the first stage, with a trained model's text encoder. */
export function startFromEncoder({ weights, mood }: Narrater): TrainingState {
  const kept = Object.entries(weights).filter(
    ([name]) => isEncoderWeight(name) || name.startsWith(READER_SENTIMENT),
  )
  return { ...startTraining(structuredClone(Object.fromEntries(kept))), finished: 1, mood }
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

/** The indices of the segments that are never trained on. */
function heldSegments({ segments }: Pick<TrainingOptions, 'segments'>): number[] {
  const first = Math.floor(segments * (1 - VALIDATION_SHARE))
  return range(segments - first, first)
}

/**
 * Reaches the paper's jointly trained network with less work: the encoder is fine-tuned on each
 * distinct article, the other layers learn on its cached vectors, and then all are trained together.
 * `state` is updated in place and may come from a checkpoint.
 */
export async function train<S>(
  job: TrainingJob<S>,
  state: TrainingState,
  report: Report,
): Promise<Validation> {
  const { encoder, network, split, options, runtime } = job
  const { weights } = state
  const { seed } = options
  const isFrozen = network.ablation === 'no-fine-tuning'
  const isJoint = options.isJoint && !isFrozen

  async function runStage(stage: Stage, model: Model, dropout: number, schedule: Schedule) {
    if (state.finished > STAGES.indexOf(stage)) return
    if (schedule.steps > 0) {
      await fit({ model, weights, dropout, runtime }, state.descent, schedule, async (losses) => {
        if (losses) state.curve.push({ stage, ...losses })
        await report(stage, state.descent.step, schedule.steps)
      })
    }
    state.finished++
    state.descent = startDescent()
  }

  if (state.finished === 0) {
    const classes = classCount(network)
    const reader = readerModel(encoder, split.seen[0].profile.length, classes)
    await initialise(reader, weights, seed)
    await using readerLoss = await compile(reader, weights, runtime)
    const tuning = {
      // The joint recipe needs this stage only to read the quarters' moods.
      epochs: isFrozen || (isJoint && !options.useMood) ? 0 : options.encoderEpochs,
      rate: options.encoderRate,
      seed,
      classes,
    }
    await runStage('encoder', reader, 0, fineTuningSchedule(split, readerLoss, tuning))
  }
  if (options.useMood) state.mood ??= await estimateMood(job, weights, report)

  const course = job.courseFor(state.mood)
  await initialise(course.model(), weights, seed)
  await using examiner = await createExaminer(course, encoder, weights, runtime)
  const held = heldSegments(options)
  const trainingCount = held[0]
  const quoteSeen = course.quoting(split.seen)
  const segmentsAt = (indices: number[]) => indices.map((i) => quoteSeen(i, 'training'))
  const batchesOf = (stage: Stage, epochs: number, size: number) =>
    range(Math.ceil(epochs))
      .flatMap((epoch) =>
        chunks(randomStream(seed, stage, epoch).shuffled(range(trainingCount)), size),
      )
      .slice(0, Math.ceil((epochs * trainingCount) / size))
  const stopping = chunks(segmentsAt(held.slice(0, STOPPING_SEGMENTS)), BATCH)
  const validate = () => examiner.loss(stopping)

  const jointly = (batches: number[][]) => ({
    steps: batches.length,
    batchAt: (step: number) => examiner.jointBatch(segmentsAt(batches[step])),
    shareOf: (name: string) => (isEncoderWeight(name) ? ENCODER_RATE_SHARE : 1),
    validate: () => examiner.read(split.seen).then(validate),
  })

  await examiner.read(split.seen)
  const batches = batchesOf('layers', options.epochs, options.batch)
  const halvingsBy = (step: number) => Math.floor((HALVINGS * step) / batches.length)
  const warmUp = (step: number) => Math.min(1, (step + 1) / WARM_UP_STEPS)
  await runStage('layers', course.model(isJoint ? encoder : undefined), options.dropout, {
    seed: `${seed}/layers`,
    steps: batches.length,
    batchAt: (step) => examiner.cachedBatch(segmentsAt(batches[step])),
    // Over the paper's ten epochs this halves the rate every second one.
    rateAt: (step) => (warmUp(step) * options.learningRate) / 2 ** halvingsBy(step),
    nextFallAfter: (step) => ((halvingsBy(step) + 1) * batches.length) / HALVINGS,
    validateEvery: Math.min(VALIDATE_EVERY, Math.ceil(batches.length / 10)),
    validate,
    patience: PATIENCE,
    ...(isJoint && jointly(batches)),
  })

  const longest = split.seen.reduce((most, { tokens }) => Math.max(most, tokens.length), 1)
  const jointSize = Math.min(BATCH, Math.ceil(JOINT_TOKENS / (network.window * longest)))
  const jointBatches = batchesOf('joint', 1, jointSize).slice(
    0,
    isFrozen || isJoint ? 0 : options.jointSteps,
  )
  const jointRate = options.learningRate / 2 ** (HALVINGS + 1)
  await runStage('joint', course.model(encoder), 0, {
    seed: `${seed}/joint`,
    ...jointly(jointBatches),
    rateAt: (step) => warmUp(step) * jointRate,
    validateEvery: Math.ceil(jointBatches.length / 3),
    patience: PATIENCE,
  })

  await examiner.read([...split.seen, ...split.unseen])
  if (isJoint)
    fitSentimentReading(
      weights,
      split.seen.map((text) => ({ ...text, vector: examiner.vectorOf(text) })),
    )
  let scored = 0
  async function score(texts: LabelledText[]): Promise<Scores> {
    const quote = course.quoting(texts)
    const cases: Case[] = []
    for (const indices of chunks(held, STOPPING_SEGMENTS)) {
      cases.push(...(await examiner.examine(indices.map((index) => quote(index, 'scoring')))))
      await report('validation', (scored += indices.length), 2 * held.length)
    }
    return scoreCases(cases, course.classes)
  }
  return { seen: await score(split.seen), unseen: await score(split.unseen) }
}

async function estimateMood<S>(
  job: TrainingJob<S>,
  weights: Weights,
  report: Report,
): Promise<MoodModel> {
  await using encode = await compileEncoder(job.encoder, weights, job.runtime)
  const means = new Map<Quarter, number>()
  for (const { quarter, read } of job.corpus) {
    const vectors = await encodeTexts(encode, await read())
    means.set(quarter, mean(vectors.map((vector) => readSentiment(weights, vector))))
    await report('mood', means.size, job.corpus.length)
  }
  return fitMood(means, job.factors.history)
}

/** The first few held-out economies, as they are scored. */
export function scoringSegments<S>(
  course: Course<S>,
  texts: LabelledText[],
  options: TrainingOptions,
  count: number,
): S[] {
  const quote = course.quoting(texts)
  return heldSegments(options)
    .slice(0, count)
    .map((index) => quote(index, 'scoring'))
}
