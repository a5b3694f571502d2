import type { Bridge, Host, PickedFile, Reply } from '../../src-main/api/types'

import { browserBridge } from '../browser/bridge'

export const bridge = (window as { bridge?: Bridge }).bridge ?? browserBridge()

function valueOf<T>(reply: Reply): T {
  if ('failure' in reply) throw new Error(reply.failure)
  return reply.value as T
}

/** The typed API, over the preload's one call. */
export const host = new Proxy({} as Host, {
  get:
    (_, method: keyof Host) =>
    async (...args: unknown[]) =>
      valueOf(await bridge.call(method, args)),
})

export const offerDropped = async (files: File[]) => valueOf<PickedFile[]>(await bridge.drop(files))
