import { ref, shallowRef, watchEffect, type ShallowRef } from 'vue'
import { remembering } from '#figures/catalogue/index'
import type { Ask } from '#figures/catalogue/make'
import { host } from './host'
import { useProject } from './project'

const REMEMBERED = 40
let memory: { revision: number; ask: Ask } | undefined

/** A query whose answer is shared until the project changes. Do not alter what it gives. */
export const ask = ((...question: Parameters<Ask>) => {
  const { revision, status } = useProject()
  if (question[0] === 'status') return Promise.resolve(status)
  if (memory?.revision !== revision) memory = { revision, ask: remembering(host.query, REMEMBERED) }
  return memory.ask(...question)
}) as Ask

/**
 * The answer to a query, asked again when the project changes or anything that `ask` reads does.
 * With `oneAtATime`, changes that come while it is being answered make one more query, not many.
 */
export function useQuery<T>(
  ask: () => Promise<T> | undefined,
  { oneAtATime = false } = {},
): Readonly<ShallowRef<T | undefined>> {
  const project = useProject()
  const answer = shallowRef<T>()
  const retries = ref(0)
  let [isAsking, isWanted] = [false, false]
  watchEffect(async (onCleanup) => {
    void [project.revision, retries.value]
    isWanted = oneAtATime && isAsking
    if (isWanted) return
    let overtaken = false
    onCleanup(() => (overtaken = true))
    isAsking = true
    try {
      const value = await ask()
      if (!overtaken || oneAtATime) answer.value = value
    } finally {
      isAsking = false
      if (isWanted) retries.value++
    }
  })
  return answer
}
