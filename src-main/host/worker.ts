// The engine, in a utility process of Electron or a child process of Node.
import { createBirpc } from 'birpc'
import { constants, setPriority } from 'node:os'
import { openEngine, type Engine } from '../api/engine'
import type { Endpoint, Group, ProgressEvent } from '../api/types'

export interface WorkerEvents {
  progress(event: ProgressEvent): void
}

let engine: Engine | undefined
let endpoint: Endpoint | undefined

const functions = {
  async open(path: string, create: boolean, role: 'queries' | 'jobs'): Promise<void> {
    // Training takes every core, and must yield to the window.
    if (role === 'jobs') setPriority(constants.priority.PRIORITY_LOW)
    engine = await openEngine(path, {
      create,
      endpoint: () => endpoint,
      emit: (event) => void main.progress(event),
    })
  },
  call(group: Group, name: string, args: unknown, turnedOn?: Endpoint) {
    endpoint = turnedOn
    return (engine![group] as (name: string, args: unknown) => Promise<unknown>)(name, args)
  },
  cancel: () => engine?.cancel(),
  close: () => engine?.close(),
}
export type WorkerFunctions = typeof functions

const { parentPort } = process as Partial<NodeJS.Process>
process.once(
  'disconnect',
  () => void Promise.resolve(engine?.close()).finally(() => process.exit()),
)
// Ctrl-C reaches the whole group, and the parent closes its engines in order.
process.on('SIGINT', () => undefined)

const main = createBirpc<WorkerEvents, WorkerFunctions>(functions, {
  post: (message: object) =>
    parentPort ? parentPort.postMessage(message) : process.connected && process.send!(message),
  on: (listener) =>
    parentPort
      ? parentPort.on('message', ({ data }) => listener(data))
      : process.on('message', listener),
  eventNames: ['progress'],
})
