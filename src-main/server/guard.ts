import { randomBytes, timingSafeEqual } from 'node:crypto'
import type { IncomingMessage } from 'node:http'

// Any port, since SSH may forward from another one.
const LOOPBACK = /^(localhost|127\.0\.0\.1|\[::1\])(:\d+)?$/

/** The token leads every path. A cookie would also be sent to other servers on this machine. */
export function createGuard() {
  const prefix = `/${randomBytes(24).toString('hex')}/`
  return {
    prefix,
    /** The path after the token, or undefined if the request is not the user's. */
    admit({
      url = '',
      method,
      headers: { host = '', origin, upgrade },
    }: IncomingMessage): string | undefined {
      const given = Buffer.from(url).subarray(0, prefix.length)
      const hasToken = given.length === prefix.length && timingSafeEqual(given, Buffer.from(prefix))
      // A browser names no origin when it only loads a page.
      const isOwnPage =
        origin === undefined ? method === 'GET' && !upgrade : origin === `http://${host}`
      return hasToken && isOwnPage && LOOPBACK.test(host) ? url.slice(prefix.length - 1) : undefined
    },
  }
}
