<script setup lang="ts">
import { sum } from 'd3-array'
import { computed } from 'vue'
import SettingFields from '../settings/SettingFields.vue'
import { host } from '../shell/host'
import { useQuery } from '../shell/query'
import ArticleRow from '../ui/ArticleRow.vue'
import ClassTag from '../ui/ClassTag.vue'
import ExportButton from '../ui/ExportButton.vue'
import { count, percent } from '#figures/format'

const SETTINGS = ['method', 'overrides', 'model', 'positive', 'negative', 'wordListWeight']

const classes = useQuery(() => host.query('labels'))
const total = computed(() => sum(classes.value ?? [], (one) => one.count))
</script>

<template>
  <div v-if="classes" class="columns">
    <section v-for="one in classes" :key="one.name" class="card">
      <header>
        <h2><ClassTag :name="one.name" /></h2>
        <span class="muted"
          >{{ count(one.count) }} articles, {{ percent(one.count / total, 1) }}</span
        >
      </header>
      <ArticleRow
        v-for="article in one.examples"
        :key="article.id"
        :article="article"
        :excerpt="article.text"
      />
      <p class="note">Model-labelled examples, drawn at random.</p>
    </section>
  </div>
  <section class="card">
    <header>
      <h2>How articles are labelled</h2>
      <ExportButton v-if="classes" table="labels">Export labels…</ExportButton>
    </header>
    <SettingFields :keys="['language', ...SETTINGS.map((name) => `labels.${name}`)]" />
  </section>
</template>
