import type { Project } from '../project/project'
import { digestOf } from './step'

type Slot = { version: string; value: Promise<object> }
const slots = new WeakMap<Project, Map<string, Slot>>()

/** Keeps something costly, such as a loaded model, between queries for as long as `basis` is the same. */
export function remembered<T extends object>(
  project: Project,
  name: string,
  basis: unknown,
  make: () => Promise<T>,
): Promise<T> {
  const own = slots.get(project) ?? slots.set(project, new Map()).get(project)!
  const version = digestOf([basis])
  const earlier = own.get(name)
  if (earlier?.version === version) return earlier.value as Promise<T>
  const value = make()
  own.set(name, { version, value })
  value.catch(() => own.get(name)?.value === value && own.delete(name))
  if (earlier) void release(earlier)
  return value
}

export async function forgetAll(project: Project): Promise<void> {
  for (const slot of slots.get(project)?.values() ?? []) await release(slot)
  slots.delete(project)
}

async function release({ value }: Slot): Promise<void> {
  const held = (await value.catch(() => ({}))) as Partial<AsyncDisposable>
  await held[Symbol.asyncDispose]?.()
}
