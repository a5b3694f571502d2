import type { Directive } from 'vue'

/** Like `:value`, but what is being typed stays until the value itself changes. */
export const vValue: Directive<HTMLInputElement | HTMLTextAreaElement, string | undefined> = (
  field,
  { value, oldValue },
) => {
  if (value === oldValue) return
  field.value = value ?? ''
  field.setCustomValidity('')
}
