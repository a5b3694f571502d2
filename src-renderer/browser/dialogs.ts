import { shallowRef } from 'vue'

interface Question {
  title: string
  /** Without any, a name is asked for. */
  options?: string[]
  answer(text: string): void
}

/** What the server is asking the user. */
export const question = shallowRef<Question>()
/** Why the server can no longer be reached. */
export const disconnection = shallowRef<string>()

/** Empty if the user backs out. */
export const putQuestion = (title: string, options?: string[]) =>
  new Promise<string>((answer) => (question.value = { title, options, answer })).finally(
    () => (question.value = undefined),
  )

export function pickFiles(what: 'files' | 'folder'): Promise<File[]> {
  const input = Object.assign(document.createElement('input'), {
    type: 'file',
    multiple: true,
    webkitdirectory: what === 'folder',
  })
  return new Promise((resolve) => {
    input.onchange = input.oncancel = () => resolve([...input.files!])
    input.click()
  })
}

export function download(name: string, bytes: Uint8Array): void {
  const href = URL.createObjectURL(new Blob([bytes as Uint8Array<ArrayBuffer>]))
  Object.assign(document.createElement('a'), { href, download: name }).click()
  URL.revokeObjectURL(href)
}
