import { createBirpc, type BirpcReturn } from 'birpc'
import { utilityProcess } from 'electron'
import { join } from 'node:path'
import type { Caller, Endpoint, Group } from '../api/types'
import type { WorkerEvents, WorkerFunctions } from './worker'

export interface EngineProcess {
  /** Starts the process now, so that a file that cannot be opened fails here. */
  start(options: { create: boolean }): Promise<void>
  caller<G extends Group>(group: G): Caller<G>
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
  serviceName: string,
  path: string,
  events: WorkerEvents,
  endpoint: () => Endpoint | undefined,
): EngineProcess {
  let connection: Connection | undefined

  function spawn(create: boolean): Connection {
    const child = utilityProcess.fork(join(import.meta.dirname, 'worker.js'), [], { serviceName })
    const rpc = createBirpc<WorkerFunctions, WorkerEvents>(events, {
      post: (message) => child.postMessage(message),
      on: (listener) => child.on('message', listener),
      timeout: -1,
    })
    const spawned = { rpc, opened: rpc.open(path, create), kill: () => child.kill() }
    child.once('exit', () => {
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

  return {
    start: async ({ create }) => void (await connect(create)),
    caller: <G extends Group>(group: G) =>
      (async (name: string, args: unknown) =>
        (await connect()).rpc.call(group, name, args, endpoint())) as Caller<G>,
    cancel: async () => connection && (await connect()).rpc.cancel(),
    async stop() {
      const stopping = connection
      // Closing cancels a job, which saves its checkpoint. A crashed engine has nothing to close.
      await stopping?.opened.then(() => stopping.rpc.close()).catch(() => undefined)
      stopping?.kill()
    },
  }
}
