<script setup lang="ts">
import { defineAsyncComponent, onMounted, ref } from 'vue'
import ArticlesView from '../articles/ArticlesView.vue'
import CycleView from '../cycle/CycleView.vue'
import DataView from '../data/DataView.vue'
import DropZone from '../data/DropZone.vue'
import LabView from '../lab/LabView.vue'
import LabelsView from '../labels/LabelsView.vue'
import OverviewView from '../overview/OverviewView.vue'
import PortfolioView from '../portfolio/PortfolioView.vue'
import PremiumView from '../premium/PremiumView.vue'
import SettingsView from '../settings/SettingsView.vue'
import StartView from '../start/StartView.vue'
import ArticleReader from '../ui/ArticleReader.vue'
import type { ViewName } from '../../src-main/api/types'
import BrowserDialogs from '../browser/BrowserDialogs.vue'
import { bridge, host } from './host'
import { followMenu } from './menu'

import NoticeBox from './NoticeBox.vue'
import { useProject } from './project'
import SideBar from './SideBar.vue'

const VIEWS = {
  Overview: OverviewView,
  Data: DataView,
  Articles: ArticlesView,
  Labels: LabelsView,
  'Business cycle': CycleView,
  'Model lab': LabView,
  'Equity premium': PremiumView,
  Portfolio: PortfolioView,
  Reports: defineAsyncComponent(() => import('../reports/ReportsView.vue')),
  Settings: SettingsView,
} satisfies Record<ViewName, unknown>

const project = useProject()
const ready = ref(false)
onMounted(async () => {
  await project.open(host.currentProject()).finally(() => (ready.value = true))
  if (await host.isBusy()) await project.perform(host.awaitJob)
})
bridge.onMenu?.(followMenu)
// The command line may have worked on the project meanwhile.
window.addEventListener('focus', () => void project.refresh())
</script>

<template>
  <div v-if="project.file" :key="project.file.path" class="shell">
    <SideBar :views="Object.keys(VIEWS) as ViewName[]" />
    <main>
      <p v-if="project.status?.simulated" class="simulated">
        <b>Simulated.</b> This economy and its news were made up by the program. Nothing here is
        real.
      </p>
      <component :is="VIEWS[project.view]" />
    </main>
    <ArticleReader />
    <DropZone />
  </div>
  <StartView v-else-if="ready" />
  <NoticeBox />
  <BrowserDialogs />
</template>

<style scoped>
.shell {
  display: grid;
  grid-template-columns: 208px minmax(0, 1fr);
  grid-template-rows: minmax(0, 1fr);
  height: 100vh;
}
main {
  display: flex;
  flex-direction: column;
  min-height: 0;
}
.simulated {
  padding: 6px 24px;
  background: var(--caution-wash);
  color: var(--caution);
}
</style>
