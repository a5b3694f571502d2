<script setup lang="ts">
import { vValue } from '../ui/kept-value'
import { cardRows } from '#figures/catalogue/model-card'
import { computed, ref } from 'vue'
import FigureTools from '../charts/FigureTools.vue'
import QuarterChart from '../cycle/QuarterChart.vue'
import { host } from '../shell/host'
import { useNotices } from '../shell/notices'
import { useProject } from '../shell/project'
import { useQuery } from '../shell/query'
import OutdatedNotice from '../ui/OutdatedNotice.vue'
import StepPrompt from '../ui/StepPrompt.vue'

const project = useProject()
const notices = useNotices()
const models = useQuery(() => host.query('models'))
const bands = useQuery(() => host.query('seedBands'))
const showsAll = ref(false)
const removing = ref<string>()
const rows = computed(() => cardRows(models.value ?? [], showsAll.value))

const isChosen = computed(() => !project.routine.some(({ step }) => step === 'train'))
const wouldRetrain = computed(() =>
  project.routine.some(({ step, state }) => step === 'train' && state === 'out of date'),
)

const change = (work: Promise<unknown>) => work.finally(project.refresh)
const rename = (name: string, event: Event) =>
  change(host.query('renameModel', { name, to: (event.target as HTMLInputElement).value }))

async function importModel() {
  const messages = await project.perform(() => host.importFiles({ kind: 'model' }))
  if (messages) notices.tell(...messages)
}

async function save(name: string) {
  notices.saved(await project.perform(() => host.saveModel(name)))
}
</script>

<template>
  <section class="card" aria-label="Models">
    <header>
      <h2>Trained models</h2>
      <label v-if="models?.length" class="muted"
        ><input v-model="showsAll" type="checkbox" /> All settings</label
      >
      <FigureTools v-if="models?.length" name="modelCards" :args="{ all: showsAll }" />
      <button
        v-if="isChosen"
        :disabled="project.busy"
        title="Narrate with the model that the settings and data give, and train it if need be"
        @click="project.changeSettings({ 'narrater.model': '' })"
      >
        Follow the settings
      </button>
      <button :disabled="project.busy" @click="importModel">Import a model…</button>
    </header>
    <div v-if="models?.length" class="wide">
      <table>
        <thead>
          <tr>
            <td />
            <th v-for="{ name, isActive, isTrained } in models" :key="name">
              <input
                v-value="name"
                maxlength="100"
                :aria-label="`Name of ${name}`"
                @change="rename(name, $event)"
              />
              <p v-if="removing === name" class="row">
                <button :disabled="project.busy" @click="change(host.query('removeModel', name))">
                  Delete it for good
                </button>
                <button @click="removing = undefined">Keep</button>
              </p>
              <p v-else class="row">
                <b v-if="isActive" class="eyebrow">Active</b>
                <button
                  v-if="!isActive || wouldRetrain"
                  :disabled="project.busy"
                  :title="wouldRetrain ? 'Narrate with it as it is, and train no other' : undefined"
                  @click="change(host.query('useModel', name))"
                >
                  {{ isActive ? 'Keep using' : 'Use' }}
                </button>
                <button
                  class="quiet"
                  :disabled="project.busy"
                  title="The file holds no article"
                  @click="save(name)"
                >
                  Save as…
                </button>
                <button v-if="!isActive && !isTrained" class="quiet" @click="removing = name">
                  Delete
                </button>
              </p>
            </th>
          </tr>
        </thead>
        <tbody>
          <tr v-for="{ title, cells } in rows" :key="title">
            <th class="muted">{{ title }}</th>
            <td v-for="(cell, i) in cells" :key="i">{{ cell }}</td>
          </tr>
        </tbody>
      </table>
    </div>
    <p v-else class="muted">Each training adds one. A colleague’s file can be imported too.</p>
  </section>
  <OutdatedNotice step="narrate" />
  <QuarterChart name="modelCycles" />
  <OutdatedNotice step="seeds" />
  <StepPrompt v-if="models?.length" step="seeds" action="Train other seeds">
    How much of the split is chance? Train the same model from other seeds, and see a band around
    each part. Each takes as long as the first.
  </StepPrompt>
  <div v-if="bands" class="pairs">
    <QuarterChart v-for="part in bands.parts" :key="part" name="seedBand" :args="{ part }" />
  </div>
</template>

<style scoped>
.wide {
  overflow-x: auto;
}

table {
  width: auto;
}

th,
td {
  width: 260px;
  min-width: 200px;
  padding-block: 3px;
  overflow-wrap: anywhere;
  text-align: left;
  vertical-align: top;
}

thead td {
  border: 0;
}

thead input {
  width: 100%;
  color: var(--ink);
  font-size: 13px;
  font-weight: 620;
}

thead .row {
  min-height: 34px;
  color: var(--ink);
}

thead button {
  padding-block: 2px;
}
</style>
