import type { Origin } from '#figures/figure'
import { defineStore } from 'pinia'
import { ref, shallowRef, watch } from 'vue'
import type { Args } from '../../src-main/api/types'
import { host } from '../shell/host'
import { useNotices } from '../shell/notices'
import { useProject } from '../shell/project'

type Unsaved = { key: number; read(): Omit<Args<'saveReport'>, 'key'> }

const PAUSE_MS = 250
const RETRY_MS = 2000

/** The report that is being written, and that "Add to report" adds to. */
export const useReports = defineStore('reports', () => {
  const project = useProject()
  const notices = useNotices()
  const current = ref<number>()
  /** Rises when a report has changed other than in the editor, which then reads it again. */
  const changes = ref(0)
  const stale = shallowRef<string[]>([])
  const state = ref<'saved' | 'saving' | 'failed'>('saved')
  watch(
    () => project.file,
    () => (current.value = undefined),
  )

  let unsaved: Unsaved | undefined
  let queue: Promise<unknown> = Promise.resolve()
  let timer: number | undefined

  /** Resolves once all that was typed is in the project file. */
  function flush(): Promise<unknown> {
    clearTimeout(timer)
    timer = undefined
    const own = unsaved
    const draft = own && { key: own.key, ...own.read() }
    unsaved = undefined
    if (!draft) return queue
    const saving = queue.then(() => host.query('saveReport', draft))
    queue = saving.then(
      () => (state.value = unsaved ? 'saving' : 'saved'),
      () => {
        // A long import holds the file, so the text waits here until it can be written.
        state.value = 'failed'
        unsaved ??= { key: draft.key, read: () => draft }
        timer ??= window.setTimeout(() => flush().catch(() => undefined), RETRY_MS)
      },
    )
    return saving
  }

  function edited(change: Unsaved) {
    unsaved = change
    if (state.value === 'saved') state.value = 'saving'
    timer ??= window.setTimeout(() => flush().catch(() => undefined), PAUSE_MS)
  }

  async function show(change: () => Promise<number | undefined>) {
    await flush()
    current.value = await change()
    changes.value++
  }

  async function add({ name, args }: Origin) {
    await show(async () => {
      const { key, title } = await host.query('addToReport', {
        report: current.value,
        name,
        args: args as never,
      })
      notices.tell(`Added to “${title}”.`)
      return key
    })
  }

  return { current, changes, stale, state, edited, flush, show, add }
})
