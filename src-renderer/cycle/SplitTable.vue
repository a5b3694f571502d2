<script setup lang="ts">
import type { NarrativeQuarter, Split } from '../../src-main/api/types'
import { host } from '../shell/host'
import { useQuery } from '../shell/query'
import ClassTag from '../ui/ClassTag.vue'
import { decimal, signed } from '#figures/format'
import { GLOSSARY } from '#figures/glossary'

const props = defineProps<{
  quarter: NarrativeQuarter
  meanGrowth: number
  classes: string[]
  whatIf?: Split | null
}>()
const truth = useQuery(() => host.query('trueSplit', props.quarter.quarter))
</script>

<template>
  <div>
    <table>
      <thead>
        <tr>
          <th>Points</th>
          <th><abbr :title="GLOSSARY.realTime">Real time</abbr></th>
          <th v-if="whatIf" class="tried">What if</th>
          <th><abbr :title="GLOSSARY.smoothed">Smoothed</abbr></th>
          <th v-if="truth"><abbr :title="GLOSSARY.truth">True</abbr></th>
        </tr>
      </thead>
      <tbody>
        <tr
          v-for="part in classes.toSpliced(-1, 0, 'cycle')"
          :key="part"
          :class="{ cycle: part === 'cycle' }"
        >
          <th v-if="part === 'cycle'"><abbr :title="GLOSSARY.cycle">Cycle</abbr></th>
          <th v-else><ClassTag :name="part" /></th>
          <td>{{ signed(quarter.realTime[part], whatIf ? 2 : 1) }}</td>
          <td v-if="whatIf" class="tried">{{ signed(whatIf[part], 2) }}</td>
          <td>{{ signed(quarter.smoothed[part]) }}</td>
          <td v-if="truth">{{ part in truth ? signed(truth[part]) : '–' }}</td>
        </tr>
      </tbody>
    </table>
    <div class="tools"><slot /></div>
    <p class="note">
      By the simulations, the real-time cycle’s 90% interval is ±{{ decimal(quarter.margin, 1) }}.
      <template v-if="quarter.gdp === null">GDP is not yet known.</template>
      <template v-else
        >GDP grew {{ decimal(quarter.gdp, 1) }}% over eight quarters,
        {{ signed(quarter.gdp - meanGrowth) }} points from the mean.</template
      >
    </p>
  </div>
</template>

<style scoped>
.tools {
  float: right;
  margin: 5px -7px 0 4px;
}
.tried {
  padding-right: 6px;
  background: var(--caution-wash);
}

.cycle > * {
  font-weight: 620;
}
</style>
