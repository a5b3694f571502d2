import { bertBatch, WORDS } from '../neural/bert'
import type { Schedule } from '../neural/fit'
import type { Batch } from '../neural/model'
import { meanLoss, type Program } from '../neural/program'
import { chunks, range, stack } from '../stats/arrays'
import { randomStream } from '../stats/random'
import { textTargets } from './course'
import type { LabelledText, TextSplit } from './texts'

const BATCH = 16
const BATCHES_SORTED_TOGETHER = 16
const EXTRA_PASSES = 3
const EXTRA_EPOCH_SHARE = 0.7
// A seen text comes round far more often than an extra one, and should not dominate the profiles.
// Its sentiment is what the simulations quote, and must be exact.
const SEEN_WEIGHTS = { profile: 0.25, sentiment: 2.5 }
// A word's row moves only when the word is read.
const WORD_RATE_FACTOR = 3
const WARM_UP = 0.04
const VALIDATION_ROUNDS = 20
const VALIDATION_TEXTS = 256

/** The first stage: the encoder alone, on each distinct article, not on 640 texts a step. */
export function fineTuningSchedule(
  { seen, extra, unseen }: TextSplit,
  evaluate: Program,
  { epochs, rate, seed, classes }: Record<'epochs' | 'rate' | 'seed' | 'classes', number>,
): Schedule {
  // The extra texts are spread over the early epochs. The last ones fit the seen texts closely.
  const extras = range(Math.min(EXTRA_PASSES, epochs)).flatMap((pass) =>
    randomStream(seed, 'extra', pass).shuffled(extra),
  )
  const shares = chunks(
    extras,
    Math.ceil(extras.length / Math.ceil(epochs * EXTRA_EPOCH_SHARE)) || 1,
  )
  const batches = range(epochs).flatMap((epoch) => {
    const random = randomStream(seed, 'fine-tune', epoch)
    const groups = chunks(
      random.shuffled([...seen, ...(shares[epoch] ?? [])]),
      BATCH * BATCHES_SORTED_TOGETHER,
    )
    // Texts of like length share a batch, so that little is padded.
    const sorted = groups.flatMap((group) =>
      group.sort((a, b) => a.tokens.length - b.tokens.length),
    )
    return random.shuffled(chunks(sorted, BATCH))
  })
  const held = chunks(randomStream(seed, 'held').shuffled(unseen).slice(0, VALIDATION_TEXTS), BATCH)
  const quoted = new Set(seen)

  const steps = batches.length
  return {
    seed: `${seed}/fine-tune`,
    steps,
    batchAt: (step) => readerBatch(batches[step], quoted, classes),
    rateAt: (step) => rate * Math.min((step + 1) / (WARM_UP * steps), 1 - step / steps),
    shareOf: (name) => (name === WORDS ? WORD_RATE_FACTOR : 1),
    validateEvery: Math.ceil(steps / VALIDATION_ROUNDS),
    // Only reported: stopping on it would let the held-out texts shape the model.
    validate: () =>
      meanLoss(
        evaluate,
        held.map((texts) => readerBatch(texts, quoted, classes)),
      ),
  }
}

/** Classes are taught by the quoted texts alone, which are balanced and clear. */
function readerBatch(texts: LabelledText[], quoted: Set<LabelledText>, classes: number): Batch {
  const batch = bertBatch(texts.map(({ tokens }) => tokens))

  const weightsFor = (target: keyof typeof SEEN_WEIGHTS) =>
    Float32Array.from(texts, (text) => (quoted.has(text) ? SEEN_WEIGHTS[target] : 1) / texts.length)
  const inputs = {
    ...batch.inputs,
    ...textTargets(texts, classes),
    classTarget: textTargets(
      texts.map((text) => (quoted.has(text) ? text : undefined)),
      classes,
    ).classTarget,
    profileTarget: stack(texts.map(({ profile }) => profile)),
    profileWeight: weightsFor('profile'),
    sentimentWeight: weightsFor('sentiment'),
  }
  return { ...batch, inputs }
}
