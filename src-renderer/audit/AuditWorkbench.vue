<script setup lang="ts">
import { vValue } from '../ui/kept-value'
import { computed, useTemplateRef, watch } from 'vue'
import { useLabels } from '../labels/store'
import { useProject } from '../shell/project'
import ClassTag from '../ui/ClassTag.vue'
import { signed } from '#figures/format'
import AuditArticle from './AuditArticle.vue'
import ClassButtons from './ClassButtons.vue'
import { useKeys } from './keys'
import { useSession } from './session'
import type { AuditSummary } from './types'

const TONES = ['Very bad', 'Bad', 'Neutral', 'Good', 'Very good']

const props = defineProps<{ audit: AuditSummary }>()

const project = useProject()
const labels = useLabels()
const { auditor, items, history, draft, current, skipped, ...session } = useSession(
  props.audit.name,
)
// An import may have brought this auditor's own answers.
watch(
  () => project.busy,
  (busy, was) => (was === undefined || !busy) && session.load(),
  { immediate: true },
)

const note = useTemplateRef('note')
const labelled = computed(() => items.value.filter(({ answer }) => answer?.class).length)
useKeys(() => ({
  ...Object.fromEntries(TONES.map((_, i) => [i + 1, () => session.rate(i + 1)])),
  arrowright: () => session.give(null),
  arrowleft: session.undo,
  backspace: session.undo,
  '/': () => note.value?.focus(),
}))

async function rename(event: Event) {
  const field = event.target as HTMLInputElement
  field.blur()
  await project.changeSettings({ 'audit.auditor': field.value })
  session.load()
}
</script>

<template>
  <div v-if="auditor" class="beside-panel">
    <AuditArticle v-if="current" :key="current.id" :article="current">
      <p v-if="current.automatic" class="row muted">
        Model-labelled <ClassTag :name="current.automatic.class" /> Sentiment
        {{ signed(current.automatic.sentiment, 2) }}
      </p>
    </AuditArticle>
    <section v-else class="card empty finished">
      <h2>You have been through all {{ items.length }} articles</h2>
      <div class="row">
        <button v-if="skipped.length" @click="session.revisitSkipped">
          Return to {{ skipped.length }} skipped
        </button>
        <button class="primary" @click="labels.tab = 'results'">See the results</button>
      </div>
    </section>

    <section class="card stack" aria-label="Your answer">
      <div>
        <div class="row">
          <b class="grow" aria-label="Progress"
            >{{ labelled }} of {{ items.length }} labelled<span v-if="skipped.length" class="muted"
              >, {{ skipped.length }} skipped</span
            ></b
          >
          <label class="muted"
            >by <input class="name" aria-label="Auditor" v-value="auditor" @change="rename"
          /></label>
        </div>
        <progress :value="labelled + skipped.length" :max="items.length" />
      </div>
      <ClassButtons :disabled="!current" @choose="session.give" />
      <div>
        <p class="muted hint">Tone, if you wish, before the class</p>
        <div class="tones" role="group" aria-label="Tone">
          <button
            v-for="(title, i) in TONES"
            :key="title"
            :aria-pressed="draft.tone === i + 1"
            :disabled="!current"
            @click="session.rate(i + 1)"
          >
            <kbd>{{ i + 1 }}</kbd>{{ title }}
          </button>
        </div>
      </div>
      <textarea
        ref="note"
        v-model="draft.note"
        rows="2"
        maxlength="5000"
        aria-label="Note"
        placeholder="Note: press / to write, Enter to finish"
        :disabled="!current"
        @keydown.enter.prevent="note?.blur()"
        @keydown.esc="note?.blur()"
      />
      <div class="row">
        <button class="grow" :disabled="!history.length" @click="session.undo">
          <kbd>←</kbd> Undo
        </button>
        <button class="grow" :disabled="!current" @click="session.give(null)">
          Skip <kbd>→</kbd>
        </button>
      </div>
    </section>
  </div>
</template>

<style scoped>
.stack {
  gap: 12px;
}

b {
  font-weight: 580;
}

.name {
  width: 110px;
  padding: 2px 6px;
  color: var(--ink);
}

progress {
  width: 100%;
}

.hint {
  margin-bottom: 4px;
  font-size: 12px;
}

.tones {
  display: flex;
  gap: 4px;
}

.tones button {
  display: grid;
  flex: 1;
  gap: 2px;
  justify-items: center;
  padding: 5px 0 3px;
  font-size: 11px;
}

.tones [aria-pressed='true'] {
  border-color: var(--ink);
  font-weight: 650;
}

textarea {
  flex: none;
  resize: none;
}

.finished {
  display: grid;
  gap: 16px;
  place-content: center;
  justify-items: center;
  color: var(--ink);
}
</style>
