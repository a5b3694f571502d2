<script setup lang="ts">
import { computed, ref, watch } from 'vue'
import SettingFields from '../settings/SettingFields.vue'
import { host } from '../shell/host'
import { useNotices } from '../shell/notices'
import { useProject } from '../shell/project'
import { useQuery } from '../shell/query'

const MAX_SHOCKS = 4
const PANEL = [
  'macro.gdp',
  'macro.prices',
  'macro.others',
  'macro.logs',
  'macro.lags',
  'macro.start',
  'language',
]

const project = useProject()
const notices = useNotices()
const structure = useQuery(() => host.query('structure'))
const columns = computed(() => ['gdp', 'prices', ...(structure.value?.series ?? [])])

type Draft = { name: string; anchor: string; keywords: string; signs: Record<string, string> }
const stored = computed(() => {
  const { shocks = [], aliases } = structure.value ?? {}
  const columnOf = (series: string) =>
    columns.value.find((column) =>
      [column, aliases?.[column as 'gdp']].some(
        (name) => name?.toLowerCase() === series.toLowerCase(),
      ),
    ) ?? series
  const drafts = shocks.map(({ signs, ...texts }): Draft => {
    return {
      ...texts,
      signs: Object.fromEntries(
        signs.map(([series, sign]) => [columnOf(series), sign > 0 ? '+' : '-']),
      ),
    }
  })
  return JSON.stringify(drafts)
})
const draft = ref<Draft[]>([])
const discard = () => (draft.value = JSON.parse(stored.value) as Draft[])
watch(stored, discard, { immediate: true })
const isChanged = computed(() => JSON.stringify(draft.value) !== stored.value)

async function apply() {
  const before = JSON.parse(stored.value) as Draft[]
  const signsOf = ({ signs }: Draft) =>
    columns.value.flatMap((column) => (signs[column] ? column + signs[column] : [])).join(' ')
  const changes: Record<string, string> = {
    'macro.shocks': draft.value.map((shock) => `${shock.name}: ${signsOf(shock)}`).join('; '),
  }
  for (const { name, anchor, keywords } of draft.value) {
    const old = before.find((shock) => shock.name === name)
    if (anchor !== old?.anchor) changes[`labels.${name}`] = anchor
    if (keywords !== old?.keywords) changes[`labels.${name}Keywords`] = keywords
  }
  await project.changeSettings(changes)
  discard()
  if (await project.run('dfm'))
    notices.tell(
      'The signs are met. See the result under Factor model, and Run to label and train again.',
    )
}
</script>

<template>
  <form v-if="structure" class="card" aria-label="Shocks" @submit.prevent="apply">
    <header>
      <h2>The shocks, and how they move each series on impact</h2>
      <button
        type="button"
        :disabled="draft.length === MAX_SHOCKS"
        @click="draft.push({ name: '', anchor: '', keywords: '', signs: {} })"
      >
        Add a shock
      </button>
      <button type="button" :disabled="!isChanged" @click="discard">Discard</button>
      <button class="primary" :disabled="!isChanged || project.busy">Apply and estimate</button>
    </header>
    <table>
      <thead>
        <tr>
          <th>Name</th>
          <th v-for="(shock, j) in draft" :key="j">
            <div class="name">
              <input
                v-model.trim="shock.name"
                required
                pattern="\p{L}{2,16}"
                title="One word"
                :aria-label="`Name of shock ${j + 1}`"
              />
              <button
                v-if="draft.length > 1"
                type="button"
                class="quiet"
                :aria-label="`Remove shock ${j + 1}`"
                @click="draft.splice(j, 1)"
              >
                ✕
              </button>
            </div>
          </th>
        </tr>
      </thead>
      <tbody>
        <tr v-for="(column, i) in columns" :key="column">
          <th>{{ ['GDP', 'Prices'][i] ?? column }}</th>
          <td v-for="(shock, j) in draft" :key="j">
            <select
              v-model="shock.signs[column]"
              :class="{ muted: !shock.signs[column] }"
              :aria-label="`Shock ${j + 1} moves ${column}`"
            >
              <option :value="undefined">either way</option>
              <option value="+">↑ up</option>
              <option value="-">↓ down</option>
            </select>
          </td>
        </tr>
        <tr
          v-for="(title, field) in { anchor: 'Its news is about', keywords: 'Keywords' }"
          :key="field"
        >
          <th>{{ title }}</th>
          <td v-for="(shock, j) in draft" :key="j">
            <textarea v-model="shock[field]" :aria-label="`The ${field} of shock ${j + 1}`" />
          </td>
        </tr>
      </tbody>
    </table>
    <p class="note">
      Any two shocks need one series that both move the same way, and one that they move opposite
      ways. There is a factor for each shock.
    </p>
  </form>
  <section class="card">
    <header><h2>The panel</h2></header>
    <SettingFields :keys="PANEL" />
  </section>
</template>

<style scoped>
table {
  table-layout: fixed;
}

tr > :first-child {
  width: 150px;
}

th,
td {
  padding-block: 3px;
}

.name {
  display: flex;
}

input,
select,
textarea {
  width: 100%;
  padding-block: 3px;
}

input {
  color: var(--ink);
  font-size: 13px;
  font-weight: 620;
}

td:has(textarea) {
  vertical-align: top;
}

textarea {
  field-sizing: content;
  resize: none;
}
</style>
