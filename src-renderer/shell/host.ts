import type { Bridge, Host } from '../../src-main/api/types'

export const { bridge } = window as unknown as { bridge: Bridge }

/** The typed API, over the preload's one call. */
export const host = new Proxy({} as Host, {
  get:
    (_, method: keyof Host) =>
    async (...args: unknown[]) => {
      const reply = await bridge.call(method, args)
      if ('failure' in reply) throw new Error(reply.failure)
      return reply.value
    },
})
