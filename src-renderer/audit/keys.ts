import { useEventListener } from '@vueuse/core'

/** Single keys, except while typing or reading an article. A held key counts once. */
export function useKeys(actions: () => Record<string, () => void>): void {
  useEventListener('keydown', (event) => {
    const isTyping = (event.target as Element).closest(
      'textarea, select, dialog, input:not([type=checkbox])',
    )
    if (isTyping || event.repeat || event.ctrlKey || event.metaKey || event.altKey) return
    const action = actions()[event.key.toLowerCase()]
    if (!action) return
    event.preventDefault()
    action()
  })
}
