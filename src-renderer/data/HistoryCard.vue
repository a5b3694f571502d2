<script setup lang="ts">
import { ref } from 'vue'
import { host } from '../shell/host'
import { useProject } from '../shell/project'
import { useQuery } from '../shell/query'
import ExportButton from '../ui/ExportButton.vue'
import { count, dateAndTime } from '#figures/format'
import { useImports } from './store'

const LISTED = 5

const project = useProject()
const imports = useImports()
const history = useQuery(() => host.query('imports'))
const showsAll = ref(false)
const opened = ref<number>()
const details = useQuery(() =>
  opened.value === undefined ? undefined : host.query('importDetails', opened.value),
)

const summary = (report: string[]) =>
  report.filter((line) => !/^(Roles:|No series has|Left out: .*: |And \d)/.test(line))
const doubted = ref<number>()
const undo = (key: number) => imports.undo(key).finally(() => (doubted.value = undefined))
</script>

<template>
  <section v-if="history?.length" class="card" aria-label="Imports">
    <header>
      <h2>Imports</h2>
      <button v-if="history.length > LISTED" class="quiet" @click="showsAll = !showsAll">
        {{ showsAll ? 'Show the latest' : `Show all ${history.length}` }}
      </button>
    </header>
    <article
      v-for="{ key, time, report, omitted, revised, canUndo } in showsAll
        ? history
        : history.slice(0, LISTED)"
      :key="key"
    >
      <time class="muted">{{ dateAndTime(time) }}</time>
      <div>
        <p v-for="line in summary(report)" :key="line">{{ line }}</p>
        <button
          v-if="omitted + revised"
          class="link muted"
          :aria-expanded="opened === key"
          @click="opened = opened === key ? undefined : key"
        >
          {{
            [omitted && `${count(omitted)} left out`, revised && `${count(revised)} revised`]
              .filter(Boolean)
              .join(', ')
          }}
        </button>
        <div v-if="opened === key && details" class="details">
          <p v-for="({ file, row, reason }, index) in details.omissions" :key="index">
            <span class="muted">{{ file }}{{ row ? `, row ${row}` : '' }}:</span> {{ reason }}
          </p>
          <p
            v-for="({ name, period, before, after }, index) in details.revisions"
            :key="-index - 1"
          >
            <span class="muted">{{ name }}, {{ period }}:</span> {{ before }} →
            {{ after ?? 'removed' }}
          </p>
          <ExportButton v-if="omitted" class="quiet" table="omissions" />
          <ExportButton v-if="revised" class="quiet" table="revisions" />
        </div>
      </div>
      <span v-if="doubted === key" class="row">
        <button :disabled="project.busy" @click="undo(key)">Yes, take it back</button>
        <button class="quiet" @click="doubted = undefined">Keep</button>
      </span>
      <button v-else-if="canUndo" class="quiet" @click="doubted = key">Undo</button>
    </article>
  </section>
</template>

<style scoped>
article {
  display: grid;
  grid-template-columns: 130px minmax(0, 1fr) auto;
  gap: 12px;
  align-items: baseline;
  padding: 6px 0;
  border-top: 1px solid var(--line);
  overflow-wrap: anywhere;
}
.details {
  max-height: 220px;
  margin-top: 6px;
  padding: 8px 12px;
  overflow-y: auto;
  border-radius: 6px;
  background: var(--wash);
  font-size: 12px;
}
</style>
