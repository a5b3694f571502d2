<script setup lang="ts">
import ViewPage from '../ui/ViewPage.vue'
import DevicesCard from './DevicesCard.vue'
import EndpointCard from './EndpointCard.vue'
import SettingFields from './SettingFields.vue'

const GROUPS: Record<string, (key: string) => boolean> = {
  General: (key) => !key.includes('.'),
  'Factor model': (key) => key.startsWith('macro.'),
  Labels: (key) => key.startsWith('labels.'),
  'Audits and duplicates': (key) => /^(audit|duplicates)\./.test(key),
  Narrater: (key) => key.startsWith('narrater.'),
  'Choosing each quarter’s article': (key) => key.startsWith('reward.'),
  'The policy, words and nowcasts': (key) => /^(policy|words|nowcast)\./.test(key),
  'Model lab': (key) => key.startsWith('lab.'),
  'Equity premium': (key) => /^(premium|placebo)\./.test(key),
  Portfolio: (key) => key.startsWith('portfolio.'),
}
const goTo = ({ target }: Event) =>
  document.getElementById((target as HTMLSelectElement).value)?.scrollIntoView()
</script>

<template>
  <ViewPage title="Settings">
    <template #actions>
      <select aria-label="Go to" @change="goTo">
        <option v-for="(_, title) in GROUPS" :key="title">{{ title }}</option>
      </select>
    </template>
    <template v-for="(keys, title) in GROUPS" :key="title">
      <section :id="title" class="card">
        <header>
          <h2>{{ title }}</h2>
        </header>
        <SettingFields :keys="keys" />
      </section>
      <DevicesCard v-if="title === 'General'" />
    </template>
    <EndpointCard />
  </ViewPage>
</template>

<style scoped>
.card {
  max-width: 1000px;
}
</style>
