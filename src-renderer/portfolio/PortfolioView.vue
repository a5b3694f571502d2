<script setup lang="ts">
import { refThrottled } from '@vueuse/core'
import { computed, shallowRef } from 'vue'
import type { Args } from '../../src-main/api/types'
import FigureCard from '../charts/FigureCard.vue'
import MonthPanel from '../premium/MonthPanel.vue'
import { usePremium } from '../premium/store'
import { ask, useQuery } from '../shell/query'
import ExportButton from '../ui/ExportButton.vue'
import StepPrompt from '../ui/StepPrompt.vue'
import ViewPage from '../ui/ViewPage.vue'

import PortfolioCharts from './PortfolioCharts.vue'
import TermSliders from './TermSliders.vue'

const premium = usePremium()
const trial = shallowRef<Args<'portfolio'>>({})
// A drag would otherwise queue up more backtests than anyone will see.
const throttled = refThrottled(trial, 100, true)
// A plain copy, as a reactive object cannot cross the bridge.
const terms = computed(() => ({ ...throttled.value }))
const forecasts = useQuery(() => ask('forecasts'))
const portfolio = useQuery(() => ask('portfolio', terms.value))
</script>

<template>
  <ViewPage title="Portfolio" :step="premium.step">
    <template v-if="portfolio" #actions
      ><ExportButton table="portfolio-scores">Export scores…</ExportButton
      ><ExportButton table="allocations">Export allocations…</ExportButton></template
    >
    <div v-if="forecasts && portfolio" class="beside-panel">
      <div class="stack">
        <TermSliders v-model="trial" :mandate="portfolio.mandate" />
        <PortfolioCharts :forecasts="forecasts" :terms="terms" />
        <FigureCard name="issued" />
      </div>
      <MonthPanel :forecasts="forecasts" :terms="terms" />
    </div>
    <StepPrompt v-else step="portfolio" action="Backtest the portfolios">
      The equity weight that each forecast implies, and how a portfolio that followed it would have
      done.
    </StepPrompt>
  </ViewPage>
</template>
