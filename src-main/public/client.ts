import { setTimeout as sleep } from 'node:timers/promises'
import { version } from '../../package.json'

/** Why a page could not be had. */
export class FetchError extends Error {
  constructor(
    message: string,
    readonly status?: number,
  ) {
    super(message)
  }
}

export const isAbsent = (error: unknown) => error instanceof FetchError && error.status === 404

/** `fetch` through `proxy`, or through the one that HTTPS_PROXY, HTTP_PROXY and NO_PROXY name. */
export async function proxiedFetch(url: string, signal: AbortSignal, proxy?: string) {
  const { EnvHttpProxyAgent, fetch } = await import('undici')
  return fetch(url, {
    signal,
    headers: { 'user-agent': `NarrativeDesk/${version}` },
    dispatcher: new EnvHttpProxyAgent({
      httpProxy: proxy,
      httpsProxy: proxy,
      headersTimeout: 60_000,
      bodyTimeout: 60_000,
      pipelining: 0,
    }),
  })
}

export interface Client {
  get(url: string): Promise<{ bytes: Uint8Array; url: string }>
}

interface ClientOptions {
  signal: AbortSignal
  /** A mirror that stands in for every site. */
  baseUrl?: string
  proxy?: string
}

const TRIES = 3
const LONGEST_WAIT_S = 60
const MAX_BYTES = 50e6
// A pause of a few times the last answer's duration eases off by itself when a site is busy.
const PAUSE = { factor: 3, leastMs: 250, mostMs: 5000 }

const STATUSES: Partial<Record<number, string>> = {
  403: 'refused the request (403). It may be blocking this network: download the file in a browser and import it',
  404: 'has no such page (404)',
  407: 'is behind a proxy that wants a password (407). Put it in HTTPS_PROXY',
  429: 'asks for fewer requests (429). Fetch again later, which goes on from here',
}

/** Asks for one page at a time, pauses between them, and tries again when a site is busy. */
export function politeClient({ signal, baseUrl, proxy }: ClientOptions): Client {
  let readyAt = 0

  async function attempt(address: URL) {
    await sleep(Math.max(0, readyAt - performance.now()), undefined, { signal })
    const started = performance.now()
    const response = await proxiedFetch(address.href, signal, proxy)
    const chunks: Uint8Array[] = []
    let size = 0
    for await (const chunk of (response.body ?? []) as AsyncIterable<Uint8Array>) {
      if ((size += chunk.length) > MAX_BYTES)
        throw new FetchError(`${address.href} is over 50 MB, which no such page is.`)
      chunks.push(chunk)
    }
    const pause = PAUSE.factor * (performance.now() - started)
    readyAt =
      performance.now() + Math.min(PAUSE.mostMs, Math.max(baseUrl ? 0 : PAUSE.leastMs, pause))
    return { response, bytes: Buffer.concat(chunks) }
  }

  async function get(url: string) {
    const { pathname, search } = new URL(url)
    const address = new URL(baseUrl ? baseUrl.replace(/\/$/, '') + pathname + search : url)
    for (let tries = 1; ; tries++) {
      let failure: FetchError
      let wait = tries
      try {
        const { response, bytes } = await attempt(address)
        if (response.ok) return { bytes, url }
        const { status } = response
        failure = new FetchError(
          `${address.host} ${STATUSES[status] ?? `answered ${status}`}: ${address.pathname}${search}`,
          status,
        )
        if (status !== 429 && status < 500) throw failure
        const asked = response.headers.get('retry-after')
        if (asked)
          wait = /^\d+$/.test(asked)
            ? Number(asked)
            : (Date.parse(asked) - Date.now()) / 1000 || wait
      } catch (error) {
        signal.throwIfAborted()
        if (error instanceof FetchError) throw error
        const { message } = ((error as Error).cause ?? error) as Error
        failure = new FetchError(
          `The connection to ${address.host} failed or was dropped (${message}). Check the network and any proxy, and fetch again.`,
        )
      }
      if (tries === TRIES || wait > LONGEST_WAIT_S) throw failure
      readyAt = performance.now() + 1000 * wait
    }
  }
  return { get }
}
