import { groups } from 'd3-array'
import { defineStore } from 'pinia'
import { shallowRef } from 'vue'
import type { Host, ImportOptions, PickedFile, Result } from '../../src-main/api/types'
import { host, offerDropped } from '../shell/host'
import { useNotices } from '../shell/notices'
import { useProject } from '../shell/project'

export interface Batch {
  kind: ImportOptions['kind']
  files: PickedFile[]
}

/** The last check's findings. They outlive a visit to another view. */
export const useChecks = defineStore('checks', () => {
  const last = shallowRef<{ time: string; findings: Result<'check'> }>()
  useProject().onSwitch(() => (last.value = undefined))
  return { last }
})

/** Files that wait for their preview, a kind at a time. */
export const useImports = defineStore('imports', () => {
  const project = useProject()
  const notices = useNotices()
  const waiting = shallowRef<Batch[]>([])

  function queue(files: PickedFile[], kind?: Batch['kind']) {
    notices.dismiss()
    waiting.value = groups(files, (file): Batch['kind'] => kind ?? file.kind).map(
      ([kind, files]) => ({
        kind,
        files,
      }),
    )
  }
  const pick = async (kind?: Batch['kind'], what: 'files' | 'folder' = 'files') =>
    queue(await host.pickFiles(what), kind)
  const drop = async (files: File[]) => queue(await offerDropped(files))
  const skip = () => void (waiting.value = waiting.value.slice(1))

  async function report(job: () => Promise<string[]>, kept?: string) {
    const lines = await project.perform(job, kept)
    if (lines) notices.tell(...lines)
    return lines
  }
  function confirm(options: ImportOptions) {
    const numbers = waiting.value[0].files.map(({ number }) => number)
    skip()
    return report(() => host.importPicked(numbers, options), 'Nothing was imported.')
  }
  const undo = (key: number) => report(() => host.job('undoImport', { key }))
  const fetch = (request: Parameters<Host['fetchSource']>[0]) =>
    report(() => host.fetchSource(request), 'What has arrived is kept. Fetch again for the rest.')

  async function startUsProject() {
    await project.open(host.createProject())
    if (!project.file || !(await fetch({ source: 'us' }))) return
    await project.run()
    if (project.view === 'Data' && project.hasResult('narrate')) project.view = 'Overview'
  }

  return { waiting, pick, drop, skip, confirm, undo, fetch, startUsProject }
})
