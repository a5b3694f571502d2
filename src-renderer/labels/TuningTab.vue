<script setup lang="ts">
import { refDebounced } from '@vueuse/core'
import { computed, reactive } from 'vue'
import { host } from '../shell/host'
import { useProject } from '../shell/project'
import { useQuery } from '../shell/query'
import RulePreview from './RulePreview.vue'

defineProps<{ audit?: string }>()

const TYPING_PAUSE_MS = 250

const project = useProject()
const shocks = computed(() => project.status!.classes.slice(0, -1))
const rules = computed(() => [
  {
    method: 'embedding',
    title: 'By embedding',
    keys: [...shocks.value.map((name) => `labels.${name}`), 'labels.percentile'],
  },
  {
    method: 'keywords',
    title: 'By keywords',
    keys: shocks.value.map((name) => `labels.${name}Keywords`),
  },
])
const settings = useQuery(
  async () => new Map((await host.query('settings')).map((one) => [one.key as string, one])),
)
const draft = reactive<Record<string, string>>({})
const valueOf = (key: string) => draft[key] ?? settings.value!.get(key)!.value
const changes = computed(() =>
  Object.fromEntries(
    Object.entries(draft).filter(
      ([key, text]) => text.trim() && text !== settings.value?.get(key)?.value,
    ),
  ),
)
const paused = refDebounced(changes, TYPING_PAUSE_MS)
const inUse = useQuery(() => host.query('tryRules', {}))
const tried = useQuery(() => host.query('tryRules', { ...paused.value }), { oneAtATime: true })
const method = computed(() => settings.value?.get('labels.method')?.value)

const prepare = () => tried.value && host.query('prepareRules')
const edit = (key: string, event: Event) => (draft[key] = (event.target as HTMLInputElement).value)
const discard = () => Object.keys(draft).forEach((key) => delete draft[key])

async function apply(more: Record<string, string> = {}) {
  await project.changeSettings({ ...changes.value, ...more })
  discard()
  await project.run('label')
}
</script>

<template>
  <div class="row">
    <p class="muted grow">
      Edits are tried at once on the labelled articles. Nothing changes until you apply them.
    </p>
    <button :disabled="!Object.keys(changes).length" @click="discard">Discard</button>
    <button
      class="primary"
      :disabled="!Object.keys(changes).length || project.busy"
      @click="apply()"
    >
      Apply and relabel
    </button>
  </div>
  <div v-if="settings" class="columns">
    <section v-for="rule in rules" :key="rule.method" class="card rule" :aria-label="rule.title">
      <header>
        <h2>{{ rule.title }}</h2>
        <span v-if="method === rule.method" class="eyebrow">In use</span>
        <button
          v-else
          class="quiet"
          :disabled="project.busy"
          @click="apply({ 'labels.method': rule.method })"
        >
          Use this
        </button>
      </header>
      <div class="fields" @pointerenter="prepare" @focusin="prepare">
        <label
          v-for="key in rule.keys"
          :key="key"
          class="field"
          :title="settings.get(key)!.meaning"
        >
          <template v-if="key === 'labels.percentile'">
            Threshold: percentile {{ valueOf(key) }}
            <input
              type="range"
              min="50"
              max="99.5"
              step="0.5"
              :value="valueOf(key)"
              @input="edit(key, $event)"
            />
          </template>
          <template v-else>
            {{ settings.get(key)!.title }}
            <textarea :value="valueOf(key)" @input="edit(key, $event)" />
          </template>
        </label>
      </div>
      <RulePreview
        v-if="inUse && tried"
        :stored="inUse.find((one) => one.method === rule.method)"
        :tried="tried.find((one) => one.method === rule.method)"
        :audit="audit"
      />
      <p v-else class="muted">Reading the labelled articles…</p>
    </section>
  </div>
  <section class="card">
    <header>
      <h2>By a classifier</h2>
      <span v-if="method === 'classifier'" class="eyebrow">In use</span>
      <button
        v-else
        class="quiet"
        :disabled="project.busy"
        @click="apply({ 'labels.method': 'classifier' })"
      >
        Use this
      </button>
    </header>
    <p class="muted">
      It is fitted on the embeddings of the articles that people have labelled, at least five of
      each class. Results shows its cross-validated scores beside the others’.
    </p>
  </section>
</template>

<style scoped>
.rule {
  display: grid;
  grid-row: span 3;
  grid-template-rows: subgrid;
}

.rule > header {
  margin: 0;
}

.fields {
  display: grid;
  gap: 10px;
  align-content: start;
}

textarea {
  field-sizing: content;
  resize: none;
}

input {
  padding: 0;
}
</style>
