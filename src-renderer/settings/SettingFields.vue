<script setup lang="ts">
import { host } from '../shell/host'
import { useProject } from '../shell/project'
import { useQuery } from '../shell/query'
import { vValue } from '../ui/kept-value'

/** The settings that `keys` lists, in that order, or all that it accepts. */
const props = defineProps<{ keys: string[] | ((key: string) => boolean) }>()
const project = useProject()
const settings = useQuery(async () => {
  const { keys } = props
  const all = await host.query('settings')
  return Array.isArray(keys)
    ? keys.flatMap((key) => all.filter((one) => one.key === key))
    : all.filter(({ key }) => keys(key))
})

/** A refused value stays in its field, marked, so that it can be mended. */
async function change(key: string, event: Event) {
  const field = event.target as HTMLInputElement
  field.setCustomValidity('')
  await project.changeSettings({ [key]: field.value }).catch((error: Error) => {
    field.setCustomValidity(error.message)
    throw error
  })
}
const MODELS = ['labels.model', 'narrater.encoder']
const pickFolder = (key: string) => host.pickModelFolder(key).then(project.refresh)
const finishEditing = (event: Event) => (event.target as HTMLElement).blur()
</script>

<template>
  <div
    v-for="{ key, title, value, meaning, choices, isDefault } in settings"
    :key="key"
    class="setting"
  >
    <label :for="key"
      ><b
        >{{ title }} <small class="muted">{{ key }}</small></b
      ><span class="muted"
        >{{ meaning }}
        <button v-if="MODELS.includes(key)" class="link" @click="pickFolder(key)">
          Choose a folder…
        </button></span
      ></label
    >
    <select v-if="choices" :id="key" :value="value" @change="change(key, $event)">
      <option v-for="choice in choices" :key="choice">{{ choice }}</option>
    </select>
    <textarea
      v-else
      :id="key"
      v-value="value"
      @change="change(key, $event)"
      @keydown.enter.prevent="finishEditing"
    />
    <button
      class="quiet"
      :class="{ unset: isDefault }"
      :aria-label="`Reset ${key}`"
      @click="project.changeSettings({ [key]: '' })"
    >
      Reset
    </button>
  </div>
</template>

<style scoped>
.setting {
  display: grid;
  grid-template-columns: minmax(0, 1fr) minmax(0, 1fr) auto;
  gap: 12px;
  align-items: center;
  padding: 7px 0;
  border-top: 1px solid var(--line);
}
label {
  display: grid;
}
label b {
  font-weight: 580;
}
small {
  margin-left: 6px;
  font-size: 11px;
  font-weight: 400;
}
label span {
  font-size: 12px;
}
textarea {
  field-sizing: content;
  resize: none;
}
textarea:invalid {
  border-color: var(--danger);
  color: var(--danger);
}
.unset {
  visibility: hidden;
}
</style>
