import { shallowRef, watchEffect, type ShallowRef } from 'vue'
import { useProject } from './project'

/** The answer to a query, asked again when the project changes or anything that `ask` reads does. */
export function useQuery<T>(
  ask: () => Promise<T> | undefined,
): Readonly<ShallowRef<T | undefined>> {
  const project = useProject()
  const answer = shallowRef<T>()
  watchEffect(async (onCleanup) => {
    void project.revision
    let overtaken = false
    onCleanup(() => (overtaken = true))
    const value = await ask()
    if (!overtaken) answer.value = value
  })
  return answer
}
