<script setup lang="ts">
import { useProject } from '../shell/project'
import SegmentedChoice from '../ui/SegmentedChoice.vue'
import ViewPage from '../ui/ViewPage.vue'
import CoverageTab from './CoverageTab.vue'
import DuplicatesTab from './DuplicatesTab.vue'
import SearchTab from './SearchTab.vue'
import { useExplorer } from './store'

const TABS = [
  { value: 'search', title: 'Search' },
  { value: 'coverage', title: 'Coverage' },
  { value: 'duplicates', title: 'Near-duplicates' },
] as const
const PAGES = { search: SearchTab, coverage: CoverageTab, duplicates: DuplicatesTab }

const project = useProject()
const explorer = useExplorer()
</script>

<template>
  <ViewPage title="Articles" :step="explorer.tab === 'duplicates' ? 'duplicates' : undefined">
    <template #actions
      ><SegmentedChoice v-model="explorer.tab" label="Section" :options="TABS"
    /></template>
    <component :is="PAGES[explorer.tab]" v-if="project.status?.articles.count" />
    <p v-else class="card empty">
      The project has no articles yet.
      <button class="link" @click="project.view = 'Data'">Import some.</button>
    </p>
  </ViewPage>
</template>
