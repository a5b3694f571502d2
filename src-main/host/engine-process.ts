import { createBirpc, type BirpcReturn } from 'birpc'

import { join } from 'node:path'
import type { Caller, Endpoint, Group } from '../api/types'
import type { Surroundings } from './surroundings'
import type { WorkerEvents, WorkerFunctions } from './worker'

export interface EngineProcess {
  /** Starts the process now, so that a file that cannot be opened fails here. */
  start(options: { create: boolean }): Promise<void>
  caller<G extends Group>(group: G): Caller<G>
  /** The oldest call, until it is answered. */
  pending(): Promise<unknown> | undefined
  cancel(): Promise<void>
  stop(): Promise<void>
}

interface Connection {
  rpc: BirpcReturn<WorkerFunctions, WorkerEvents>
  opened: Promise<void>
  kill(): void
}

const CRASHED = 'The engine stopped unexpectedly. Finished work is saved: run again to go on.'

/** An engine on a project in its own process, started when first needed and again after a crash. */
export function engineProcess(
  around: Surroundings,
  role: 'queries' | 'jobs',
  path: string,
  endpoint: () => Endpoint | undefined,
): EngineProcess {
  let connection: Connection | undefined
  const calls = new Set<Promise<unknown>>()

  function spawn(create: boolean): Connection {
    const child = around.fork(join(import.meta.dirname, 'worker.js'), `Narrative Desk ${role}`)
    const rpc = createBirpc<WorkerFunctions, WorkerEvents>(
      { progress: around.progress },
      { post: child.post, on: child.onMessage, timeout: -1 },
    )
    const spawned = { rpc, opened: rpc.open(path, create, role), kill: child.kill }
    child.onExit(() => {
      if (connection === spawned) connection = undefined
      rpc.$close(new Error(CRASHED))
    })
    return spawned
  }

  async function connect(create = false) {
    const current = (connection ??= spawn(create))
    await current.opened.catch((error: unknown) => {
      connection = undefined
      current.kill()
      throw error
    })
    return current
  }

  function call(group: Group, name: string, args: unknown) {
    const answer = connect().then(({ rpc }) => rpc.call(group, name, args, endpoint()))
    calls.add(answer)
    return answer.finally(() => calls.delete(answer))
  }

  return {
    start: async ({ create }) => void (await connect(create)),
    caller: <G extends Group>(group: G) =>
      ((name: string, args: unknown) => call(group, name, args)) as Caller<G>,
    pending: () => [...calls].at(0),
    cancel: async () => connection && (await connect()).rpc.cancel(),
    async stop() {
      const stopping = connection
      // Closing cancels a job, which saves its checkpoint. A crashed engine has nothing to close.
      await stopping?.opened.then(() => stopping.rpc.close()).catch(() => undefined)
      stopping?.kill()
    },
  }
}
