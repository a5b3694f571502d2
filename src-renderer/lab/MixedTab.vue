<script setup lang="ts">
import { signed } from '#figures/format'
import { computed, ref } from 'vue'
import FigureCard from '../charts/FigureCard.vue'
import SettingFields from '../settings/SettingFields.vue'
import { ask, useQuery } from '../shell/query'
import ArticleRow from '../ui/ArticleRow.vue'
import ExportButton from '../ui/ExportButton.vue'
import PeriodPicker from '../ui/PeriodPicker.vue'
import StepPrompt from '../ui/StepPrompt.vue'
import PermutationCharts from './PermutationCharts.vue'

const mixed = useQuery(() => ask('mixed'))
const periods = computed(() => mixed.value!.quarters.map(({ quarter }) => quarter))
const picked = ref<string>()
const quarter = computed(
  () =>
    mixed.value!.quarters.find((one) => one.quarter === picked.value) ??
    mixed.value!.quarters.at(-1)!,
)
</script>

<template>
  <StepPrompt step="mixed" action="Train and narrate">
    This Narrater reads the quarter’s own monthly series, and picks an article by attention. It
    gives the cycle, and no split.
  </StepPrompt>
  <template v-if="mixed">
    <div class="pairs">
      <FigureCard name="mixedCycle" :selected="quarter.quarter" @pick="picked = $event" />
      <section class="card stack" aria-label="Quarter">
        <PeriodPicker
          unit="Quarter"
          :periods="periods"
          :selected="periods.indexOf(quarter.quarter)"
          @select="picked = periods[$event]"
        >
          <ExportButton class="quiet" table="mixed">Table</ExportButton>
        </PeriodPicker>
        <p>
          The cycle is {{ signed(quarter.cycle) }} points, with {{ quarter.months }} of the
          quarter’s months published.
        </p>
        <ArticleRow
          v-if="quarter.story"
          :article="quarter.story"
          :excerpt="quarter.story.sentences.join(' ')"
        />
        <p v-else class="muted">No article is dated in this quarter.</p>
      </section>
      <FigureCard name="mixedAttention" :height="160" />
      <FigureCard name="mixedValidation" />
    </div>
    <PermutationCharts model="mixed" />
  </template>
  <section class="card">
    <header><h2>The monthly series</h2></header>
    <SettingFields :keys="['macro.monthly', 'nowcast.months', 'lab.gap']" />
  </section>
</template>
