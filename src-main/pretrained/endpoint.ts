import OpenAI from 'openai'
import { z } from 'zod'
import { chunks } from '../stats/arrays'
import type { Progress } from '../stats/progress'

/** A server that speaks OpenAI's API. It is given for one sitting, and never stored in a project. */
export interface Endpoint {
  url: string
  key?: string
}

const RETRIES = 5
const TIMEOUT_MS = 120_000
const LOOPBACK = ['localhost', '127.0.0.1', '[::1]']

export function connect(endpoint: Endpoint | undefined): OpenAI {
  if (!endpoint) {
    throw new Error(
      'This model runs on an endpoint, and none is turned on. Turn one on under Settings, or set ' +
        'NARRATIVE_DESK_ENDPOINT. Your articles will be sent to it.',
    )
  }
  const { url, key } = endpoint
  if (!z.url({ protocol: /^https?$/ }).safeParse(url).success)
    throw new Error(`"${url}" is not an address such as https://api.openai.com/v1.`)
  const { protocol, hostname } = new URL(url)
  if (key && protocol === 'http:' && !LOOPBACK.includes(hostname))
    throw new Error(`${url} is not encrypted, so the key would be sent in the open. Use https.`)
  return new OpenAI({
    baseURL: url,
    // The library would otherwise send whatever OPENAI_ variables it finds.
    apiKey: key || 'none',
    organization: null,
    project: null,
    maxRetries: RETRIES,
    timeout: TIMEOUT_MS,
    fetchOptions: { redirect: 'error' },
  })
}

/** Why a request failed. A server may quote the key, so it is struck out. */
export function failureOf(client: OpenAI, error: unknown): string {
  const message = (error as Error).message.slice(0, 300)
  return client.apiKey === 'none' ? message : message.replaceAll(client.apiKey!, '…')
}

const TEXTS_PER_REQUEST = 100
const reply = z.object({
  data: z.array(z.object({ index: z.int(), embedding: z.array(z.number()).min(1) })),
})

export async function embedRemotely(
  client: OpenAI,
  model: string,
  texts: string[],
  { signal, progress }: { signal: AbortSignal; progress?: Progress },
): Promise<Float32Array[]> {
  const vectors: Float32Array[] = []
  for (const input of chunks(texts, TEXTS_PER_REQUEST)) {
    const answer = await client.embeddings
      .create({ model, input, encoding_format: 'float' }, { signal: AbortSignal.any([signal]) })
      .catch((error: unknown) => {
        signal.throwIfAborted()
        throw new Error(`${client.baseURL} gave no embeddings: ${failureOf(client, error)}`)
      })
    const data = reply.safeParse(answer).data?.data.sort((a, b) => a.index - b.index)
    const width = (vectors[0] ?? data?.[0]?.embedding)?.length
    const isWhole = data?.every(
      ({ index, embedding }, i) =>
        index === i && embedding.length === width && embedding.some(Boolean),
    )
    if (!isWhole || data?.length !== input.length)
      throw new Error(`${client.baseURL} did not answer with one embedding for each text.`)
    vectors.push(...data.map(({ embedding }) => Float32Array.from(embedding)))
    progress?.(vectors.length, texts.length)
  }
  return vectors
}
