import type { Origin } from '#figures/figure'
import { useEventListener } from '@vueuse/core'
import { defineStore } from 'pinia'
import { ref, shallowRef } from 'vue'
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
  const arriving = shallowRef<string[]>([])
  const stale = shallowRef<string[]>([])
  const state = ref<'saved' | 'saving' | 'failed'>('saved')
  project.onSwitch(() => {
    current.value = unsaved = undefined
    arriving.value = []
    state.value = 'saved'
  })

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
    const block = await host.query('freezeBlock', { name, args: args as never })
    // An open editor takes it in itself, so that the text and the caret stay as they are.
    if (project.view === 'Reports' && current.value !== undefined) {
      arriving.value = [...arriving.value, block]
      return
    }
    const appending = flush().then(() =>
      host.query('appendBlock', { report: current.value, block }),
    )
    queue = appending.catch(() => undefined)
    const { key, title } = await appending
    notices.tell(`Added to “${title}”.`)
    if (current.value !== key) await show(() => Promise.resolve(key))
  }

  /** Saves, and says whether the project may be left. Only the user can give up text that cannot be saved. */
  const mayLeave = () =>
    flush().then(
      () => true,
      ({ message }: Error) =>
        confirm(`The report’s last changes are not saved. ${message}\n\nLeave without them?`),
    )

  useEventListener(window, 'beforeunload', (event) => {
    if (state.value === 'saved') return
    event.preventDefault()
    void mayLeave().then((may) => {
      if (!may) return
      state.value = 'saved'
      setTimeout(() => window.close())
    })
  })

  return { mayLeave, current, changes, arriving, stale, state, edited, flush, show, add }
})
