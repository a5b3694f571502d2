<script setup lang="ts">
import FigureCard from '../charts/FigureCard.vue'
import { host } from '../shell/host'
import { useProject } from '../shell/project'
import { ask, useQuery } from '../shell/query'
import { useExplorer } from './store'

const LISTED = 300

const project = useProject()
const explorer = useExplorer()
const coverage = useQuery(() => ask('sources'))
const isExcluded = (name?: string) =>
  coverage.value?.sources.find(({ source }) => source === name)?.excluded

async function toggle(source: string) {
  await host.query('exclude', { sources: [source], excluded: !isExcluded(source) })
  await project.refresh()
}
</script>

<template>
  <div class="columns">
    <FigureCard
      v-for="bySource in [false, true]"
      :key="String(bySource)"
      name="coverage"
      :args="{ bySource }"
      @pick="explorer.show({ from: $event, to: $event })"
    />
  </div>
  <FigureCard
    name="sources"
    :args="{ limit: LISTED }"
    :open="(source) => explorer.show({ source })"
  >
    <template #last="{ row }">
      <label
        ><input
          type="checkbox"
          :checked="isExcluded(row.key)"
          :aria-label="`Exclude ${row.key}`"
          @change="toggle(row.key!)"
        />
        Exclude</label
      >
    </template>
    An excluded source stays in the project, and no analysis reads it.
  </FigureCard>
</template>
