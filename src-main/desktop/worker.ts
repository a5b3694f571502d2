// The engine, in a utility process.
import { createBirpc } from 'birpc'
import { openEngine, type Engine } from '../api/engine'
import type { Endpoint, Group, ProgressEvent } from '../api/types'

export interface WorkerEvents {
  progress(event: ProgressEvent): void
}

let engine: Engine | undefined
let endpoint: Endpoint | undefined

const functions = {
  async open(path: string, create: boolean): Promise<void> {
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

const main = createBirpc<WorkerEvents, WorkerFunctions>(functions, {
  post: (message) => process.parentPort.postMessage(message),
  on: (listener) => process.parentPort.on('message', ({ data }) => listener(data)),
  eventNames: ['progress'],
})
