<script setup lang="ts">
import { computed } from 'vue'
import type { Result } from '../../src-main/api/types'
import { useCycle } from '../cycle/store'
import { useProject } from '../shell/project'
import ClassTag from '../ui/ClassTag.vue'
import { decimal, longMonth, percent, signed } from '../ui/format'
import { GLOSSARY } from '../ui/glossary'

const props = defineProps<{ overview: Result<'overview'> }>()

const project = useProject()
const cycle = useCycle()
const quarter = computed(() => props.overview.quarter)
const nowcast = computed(() => quarter.value?.nowcast)
</script>

<template>
  <div class="columns">
    <button v-if="nowcast" class="card" @click="cycle.show('nowcast')">
      <span class="eyebrow">Growth over eight quarters to {{ nowcast.quarter }}</span>
      <span>
        <b>{{ decimal(nowcast.values.headline, 1) }}%</b>
        <span v-if="nowcast.margin !== null" class="muted">
          ±{{ decimal(nowcast.margin, 1) }}, 90% interval</span
        >
      </span>
      <span class="muted">
        Factor model {{ decimal(nowcast.values.dfm, 1) }}%, carry-over
        {{ decimal(nowcast.values.carryOver, 1) }}%<template v-if="nowcast.actual !== null"
          >; GDP {{ decimal(nowcast.actual, 1) }}%</template
        >.
        <template v-if="nowcast.unknown > 1"
          >GDP is missing for {{ nowcast.unknown - 1 }} of the earlier quarters.</template
        >
      </span>
    </button>
    <button v-if="quarter" class="card" @click="cycle.show('story', quarter.quarter)">
      <span class="eyebrow" :title="GLOSSARY.cycle"
        >The cycle in {{ quarter.quarter
        }}{{ quarter.projected ? ', on projected series' : '' }}</span
      >
      <span
        ><b>{{ signed(quarter.realTime.cycle) }}</b>
        <span class="muted">±{{ decimal(quarter.margin, 1) }} points from mean growth</span></span
      >
      <span class="row muted">
        <span
          v-for="name in project.status?.narratedClasses.filter((one) => one in quarter!.realTime)"
          :key="name"
          ><ClassTag :name="name" /> {{ signed(quarter.realTime[name]) }}</span
        >
      </span>
    </button>
    <button v-if="overview.holding" class="card" @click="project.view = 'Equity premium'">
      <span class="eyebrow">Equity weight, {{ longMonth(overview.holding.month) }}</span>
      <b>{{ percent(overview.holding.weight) }}</b>
      <span class="muted"
        >On a forecast premium of {{ signed(100 * overview.holding.forecast, 2) }}% for the
        month.</span
      >
    </button>
  </div>
</template>

<style scoped>
.card {
  display: grid;
  align-content: start;
  text-align: left;
}

b {
  margin-right: 6px;
  font-size: 26px;
  font-weight: 620;
  letter-spacing: -0.02em;
}

.muted {
  font-size: 12px;
}

.row {
  column-gap: 14px;
}
</style>
