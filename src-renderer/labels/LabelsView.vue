<script setup lang="ts">
import { computed } from 'vue'
import SettingFields from '../settings/SettingFields.vue'
import { host } from '../shell/host'
import { useQuery } from '../shell/query'
import ArticleRow from '../ui/ArticleRow.vue'
import ClassTag from '../ui/ClassTag.vue'
import ExportButton from '../ui/ExportButton.vue'
import { count, decimal } from '../ui/format'
import StepPrompt from '../ui/StepPrompt.vue'
import ViewPage from '../ui/ViewPage.vue'

const RULES = {
  embedding: ['demand', 'supply', 'percentile', 'positive', 'negative', 'wordListWeight'],
  keywords: ['demandKeywords', 'supplyKeywords'],
}

const classes = useQuery(() => host.query('labels'))
const settings = useQuery(() => host.query('settings'))
const total = computed(() => classes.value?.reduce((sum, one) => sum + one.count, 0) ?? 0)
const ruleKeys = computed(() => {
  const method = settings.value?.find(({ key }) => key === 'labels.method')?.value
  return ['method', ...RULES[method === 'keywords' ? method : 'embedding']].map(
    (name) => `labels.${name}`,
  )
})
</script>

<template>
  <ViewPage title="Labels" step="label">
    <template #actions
      ><ExportButton v-if="classes" table="labels">Export labels…</ExportButton></template
    >
    <StepPrompt step="label" action="Label the articles">
      A sample of the training period’s articles is labelled demand, supply or noise, and given a
      sentiment. The Narrater learns from these labels.
    </StepPrompt>
    <div v-if="classes" class="columns">
      <section v-for="one in classes" :key="one.name" class="card">
        <header>
          <h2><ClassTag :name="one.name" /></h2>
          <span class="muted"
            >{{ count(one.count) }} articles, {{ decimal((100 * one.count) / total, 1) }}%</span
          >
        </header>
        <ArticleRow
          v-for="article in one.examples"
          :key="article.id"
          :article="article"
          :excerpt="article.text"
        />
        <p class="note">Examples drawn at random. All are model-labelled.</p>
      </section>
    </div>
    <section class="card">
      <header><h2>How articles are labelled</h2></header>
      <SettingFields :keys="ruleKeys" />
    </section>
  </ViewPage>
</template>
