import { unzipSync, zipSync } from 'fflate'
import { hash } from 'node:crypto'
import { z } from 'zod'
import { ABLATIONS } from '../../narrater/config'
import { narraterModel } from '../../narrater/loss'
import { READER_SENTIMENT, type Narrater } from '../../narrater/trained'
import { bertConfig } from '../../neural/checkpoint'
import { compile } from '../../neural/program'
import { readSafetensors, writeSafetensors } from '../../neural/safetensors'
import { toJson } from '../../project/files'
import type { ModelCard } from '../../project/models'
import { createTokenizer } from '../../text/tokenizer'
import { settingsOfModel } from './library'

// A model as a zip of JSON and safetensors, which can hold no code. It holds no article either.

const FORMAT = 'Narrative Desk model'
const VERSION = 1
const [ABOUT, DEFINITION, WEIGHTS] = ['about.json', 'model.json', 'weights.safetensors']
export const MAX_MODEL_BYTES = 2 ** 30

const checksumOf = (files: Record<string, Uint8Array>) =>
  [DEFINITION, WEIGHTS].map((name) => hash('sha256', files[name])).join(' ')

export function packModel(card: ModelCard, { weights, ...narrater }: Narrater): Buffer {
  const files = { [DEFINITION]: toJson({ card, narrater }), [WEIGHTS]: writeSafetensors(weights) }
  const about = toJson({ format: FORMAT, version: VERSION, sha256: checksumOf(files) })
  return Buffer.from(zipSync({ [ABOUT]: about, ...files }, { level: 0 }))
}

const numbers = z.array(z.number())
const names = z.array(z.string().max(200)).max(1000)
const upTo = (most: number) => z.int().min(1).max(most)
const moments = z.object({ mean: z.number(), sd: z.number() })
const autoregression = z.object({ persistence: z.number(), shockSd: z.number() })
const errors = z.object({ cycle: z.number(), components: numbers })
const scores = z.object({
  accuracy: z.number(),
  f1: numbers,
  sentimentRmse: z.number(),
  network: errors,
  filter: errors,
})

const contents = z.object({
  card: z.object({
    trained: z.iso.datetime().nullable(),
    seconds: z.number(),
    threads: z.int().nullable(),
    articles: z
      .object({ count: z.int(), labelled: z.int(), first: z.iso.date(), last: z.iso.date() })
      .nullable(),
    ...{ series: names, classes: names, topics: names },
    settings: z.record(z.string(), z.string()),
    validation: z.object({ seen: scores, unseen: scores }),
  }),
  narrater: z.object({
    config: bertConfig.refine((config) => config.num_hidden_layers <= 48),
    tokenizer: z.looseObject({}),
    maxTokens: upTo(512),
    network: z.object({
      ...{
        width: upTo(4096),
        heads: upTo(16),
        window: upTo(80),
        series: upTo(1000),
        components: upTo(5),
        topics: upTo(8),
      },
      ...{ anchored: z.boolean(), scaleByWindow: z.boolean(), ablation: z.enum(ABLATIONS) },
    }),
    mood: z.object({ moments, coefficients: numbers, residual: autoregression }).optional(),
    factors: z.object({
      model: z.object({
        loadings: z.array(numbers),
        coefficients: z.array(numbers),
        impact: z.array(numbers),
        noise: z.array(autoregression),
      }),
      ...{ names, first: z.int().min(6800).max(8400), moments: z.array(moments) },
    }),
    ...{ classes: names, topics: names },
  }),
})

/** Checks all of a file before anything is taken from it. Throws the reason for refusing it. */
export async function unpackModel(bytes: Buffer): Promise<{ card: ModelCard; narrater: Narrater }> {
  const { files, about } = readArchive(bytes)
  if (about.version > VERSION) throw new Error('a later Narrative Desk made it. Update this one')
  if (!files[DEFINITION] || !files[WEIGHTS] || checksumOf(files) !== about.sha256)
    throw new Error('it is damaged: its contents do not match their checksum. Copy it again')
  try {
    const { card, narrater: definition } = contents.parse(
      JSON.parse(Buffer.from(files[DEFINITION]).toString()),
    )
    const narrater = { ...definition, weights: readSafetensors(Buffer.from(files[WEIGHTS])) }
    await checkParts(card, narrater)
    return { card, narrater }
  } catch (cause) {
    throw new Error('its parts do not make a model that can be run', { cause })
  }
}

function readArchive(bytes: Buffer) {
  try {
    const files = unzipSync(bytes, {
      filter: ({ name, originalSize }) =>
        [ABOUT, DEFINITION, WEIGHTS].includes(name) && originalSize <= MAX_MODEL_BYTES,
    })
    const about = z.object({ format: z.literal(FORMAT), version: z.int(), sha256: z.string() })
    return { files, about: about.parse(JSON.parse(Buffer.from(files[ABOUT]).toString())) }
  } catch (cause) {
    throw new Error('it is not a Narrative Desk model, or it is cut short', { cause })
  }
}

async function checkParts(
  card: ModelCard,
  { network, factors, classes, topics, weights, config, tokenizer, maxTokens }: Narrater,
) {
  const settings = settingsOfModel(card.settings)
  const { loadings, coefficients, impact, noise } = factors.model
  const shocks = network.components - 1
  const conditions = [
    settings['narrater.trainEnd'] !== undefined &&
      settings['macro.others']!.length + 2 === network.series,
    classes.join() === [...settings['macro.shocks']!.map(({ name }) => name), 'noise'].join(),
    classes.length === network.components && (topics.length || 1) === network.topics,
    [factors.names, factors.moments, loadings, noise].every(
      ({ length }) => length === network.series,
    ),
    [coefficients, impact, ...impact, ...loadings].every(({ length }) => length === shocks),
    coefficients.every(
      ({ length }) =>
        length === coefficients[0].length && length % shocks === 0 && length <= 12 * shocks,
    ),
    weights[`${READER_SENTIMENT}.weight`].values.length === network.width &&
      `${READER_SENTIMENT}.bias` in weights,
    Object.values(weights).every(
      ({ shape, values }) =>
        values.length === shape.reduce((a, b) => a * b, 1) && values.every(Number.isFinite),
    ),
    createTokenizer(tokenizer, maxTokens)('A test.').every((id) => id < config.vocab_size),
  ]
  if (!conditions.every(Boolean)) throw new Error('The parts differ in size.')
  const program = await compile(narraterModel(network, config), weights, {
    device: 'cpu',
    threads: 1,
  })
  await program[Symbol.asyncDispose]()
}
