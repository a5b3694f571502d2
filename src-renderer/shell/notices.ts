import { defineStore } from 'pinia'
import { ref } from 'vue'

const SHOWN_MS = 10_000

/** The one message in the corner. A failure stays until it is dismissed. */
export const useNotices = defineStore('notices', () => {
  const notice = ref<{ lines: string[]; failed: boolean }>()
  let timer: number | undefined

  function dismiss() {
    clearTimeout(timer)
    notice.value = undefined
  }
  function tell(...lines: string[]) {
    dismiss()
    notice.value = { lines, failed: false }
    timer = window.setTimeout(dismiss, SHOWN_MS)
  }
  function fail(message: string) {
    dismiss()
    notice.value = { lines: [message], failed: true }
  }
  /** No name means that the user backed out of the dialog. */
  const saved = (name?: string) => name && tell(`Saved ${name}.`)
  return { notice, saved, tell, fail, dismiss }
})
