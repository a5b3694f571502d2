<script setup lang="ts">
import type { Result } from '../../src-main/api/types'
import ExportButton from '../ui/ExportButton.vue'
import { decimal } from '../ui/format'
import { GLOSSARY } from '../ui/glossary'

defineProps<{ model: NonNullable<Result<'factorModel'>> }>()
</script>

<template>
  <section class="card">
    <header>
      <h2>Factor model, {{ model.first }} to {{ model.last }}</h2>
      <ExportButton class="quiet" table="decomposition">Export decomposition</ExportButton>
    </header>
    <table>
      <thead>
        <tr>
          <th>Series</th>
          <th><abbr :title="GLOSSARY.loading">Cycle</abbr></th>
          <th><abbr :title="GLOSSARY.loading">Inflation</abbr></th>
          <th><abbr :title="GLOSSARY.persistence">Noise persistence</abbr></th>
        </tr>
      </thead>
      <tbody>
        <tr v-for="{ name, loadings, persistence } in model.series" :key="name">
          <th>{{ name }}</th>
          <td v-for="(value, i) in [...loadings, persistence]" :key="i">{{ decimal(value, 2) }}</td>
        </tr>
      </tbody>
    </table>
    <p class="note">
      The VAR’s largest root is {{ decimal(model.largestRoot, 3) }}, and a shock to the cycle has a
      standard deviation of {{ decimal(model.shockSd, 3) }}.
    </p>
  </section>
</template>
