import { forgetAll } from '../pipeline/memory'
import type { ProgressEvent } from '../pipeline/step'
import type { Endpoint } from '../pretrained/endpoint'
import { exclusively } from '../project/lock'
import { openProject } from '../project/project'
import type { Context } from './command'
import { COMMANDS, EXCLUSIVE } from './index'
import type { Caller, Group } from './types'

/** An open project and the commands on it. Every door goes through one. */
export type Engine = { [G in Group]: Caller<G> } & {
  /** Stops the running job at its next safe point. */
  cancel(): void
  close(): Promise<void>
}

interface EngineOptions {
  create?: boolean
  emit?: (event: ProgressEvent) => void
  /** Asked at each command, since the user may turn it off. */
  endpoint?: () => Endpoint | undefined
}

export async function openEngine(
  path: string,
  { create = false, emit = () => undefined, endpoint }: EngineOptions = {},
): Promise<Engine> {
  const project = await openProject(path, { create })
  let job: { controller: AbortController; done: Promise<unknown> } | undefined

  const asked = new Set<Promise<unknown>>()

  async function call(group: Group, name: string, args: unknown): Promise<unknown> {
    const commands = COMMANDS[group] as Record<
      string,
      (context: Context, args: unknown) => Promise<unknown>
    >
    if (!Object.hasOwn(commands, name)) throw new Error(`There is no command named ${name}.`)
    const controller = new AbortController()
    const start = () => (EXCLUSIVE.includes(name) ? exclusively(project, perform) : perform())
    const perform = () =>
      commands[name](
        { project, emit, ask: caller('query'), signal: controller.signal, endpoint: endpoint?.() },
        args,
      )
    if (group === 'query') {
      const answer = start()
      asked.add(answer)
      return answer.finally(() => asked.delete(answer))
    }

    if (job) throw new Error('Another job is still running. Wait for it, or cancel it.')
    job = { controller, done: start() }
    return job.done.finally(() => (job = undefined))
  }
  const caller = <G extends Group>(group: G) =>
    ((name: string, args: unknown) => call(group, name, args)) as Caller<G>
  const cancel = () => job?.controller.abort(new Error('Cancelled.'))

  return {
    query: caller('query'),
    job: caller('job'),
    fileJob: caller('fileJob'),
    cancel,
    async close() {
      cancel()
      await Promise.allSettled([job?.done, ...asked])
      await forgetAll(project)
      await project.close()
    },
  }
}
