import { defineStore } from 'pinia'
import { computed, ref, shallowRef, watch } from 'vue'
import type {
  ProgressEvent,
  ProjectFile,
  Result,
  StepName,
  ViewName,
} from '../../src-main/api/types'
import { bridge, host } from './host'
import { useNotices } from './notices'

/** The open project: its status, its running job, and the view that is shown. */
export const useProject = defineStore('project', () => {
  const notices = useNotices()
  const file = shallowRef<ProjectFile>()
  const status = shallowRef<Result<'status'>>()
  const view = ref<ViewName>('Data')
  /** Rises whenever the project may have changed, which makes the views ask again. */
  const revision = ref(0)
  const busy = ref(false)
  const cancelling = ref(false)
  const progress = shallowRef<ProgressEvent>()
  const steps = computed(() => status.value?.steps ?? [])
  const routine = computed(() => steps.value.filter(({ onRequest }) => !onRequest))
  const isDue = computed(() =>
    routine.value.some(({ state }) => state === 'out of date' || state === 'not run'),
  )
  const hasResult = (name: StepName) =>
    steps.value.some(({ step, seconds }) => step === name && seconds !== undefined)

  /** Has a store forget its choices when another project is opened. */
  const onSwitch = (forget: () => unknown) => void watch(file, forget)

  // A message belongs to the view in which it arose.
  watch(view, () => notices.dismiss())

  async function refresh() {
    if (!file.value) return
    status.value = await host.query('status')
    revision.value++
  }

  /** Makes the views ask again at once, without waiting for the status. */
  function touch() {
    revision.value++
    return refresh()
  }

  bridge.onProgress((event) => {
    if (!busy.value) return
    if (event.step !== progress.value?.step) void refresh()
    progress.value = event
  })

  async function open(opening: Promise<ProjectFile | undefined>) {
    const opened = await opening
    if (!opened) return
    notices.dismiss()
    status.value = await host.query('status')
    view.value = hasResult('narrate') || hasResult('portfolio') ? 'Overview' : 'Data'

    revision.value++
    file.value = opened
  }

  async function close() {
    cancelling.value = busy.value
    file.value = status.value = undefined
    await host.closeProject()
  }

  async function perform<T>(
    job: () => Promise<T>,
    kept = 'Finished work is kept, and the next run goes on from there.',
  ): Promise<T | undefined> {
    notices.dismiss()
    busy.value = true
    try {
      return await job()
    } catch (error) {
      if (!cancelling.value) throw error
      notices.tell(`Cancelled. ${kept}`)
    } finally {
      busy.value = cancelling.value = false
      progress.value = undefined
      await refresh()
    }
  }

  async function cancel() {
    cancelling.value = true
    await host.cancel()
  }

  const run = (...names: StepName[]) =>
    perform(async () => {
      const runs = await host.job('run', names)
      const note = runs.find((one) => one.note)?.note
      if (note) notices.fail(note)
      return runs
    })

  async function startDemo() {
    await open(host.openDemo())
    view.value = 'Business cycle'
    await perform(() => host.job('demo', {}))
  }

  async function changeSettings(changes: Record<string, string>) {
    await host.query('set', changes)
    notices.dismiss()
    await refresh()
  }

  return {
    file,
    status,
    steps,
    routine,
    isDue,
    view,
    revision,
    busy,
    cancelling,
    progress,
    onSwitch,
    hasResult,
    refresh,
    touch,
    open,
    close,
    perform,
    cancel,
    run,
    startDemo,
    changeSettings,
  }
})
