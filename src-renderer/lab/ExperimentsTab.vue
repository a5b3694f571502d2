<script setup lang="ts">
import { ref } from 'vue'
import FigureCard from '../charts/FigureCard.vue'
import SettingFields from '../settings/SettingFields.vue'
import { useProject } from '../shell/project'
import OutdatedNotice from '../ui/OutdatedNotice.vue'
import StepPrompt from '../ui/StepPrompt.vue'
import PermutationCharts from './PermutationCharts.vue'

const project = useProject()
const chosen = ref('benchmark')
</script>

<template>
  <OutdatedNotice step="ablations" />
  <StepPrompt step="ablations" action="Run the ablations">
    Train the network again with one part removed or narrowed at a time. Cancel whenever you like:
    the queue goes on from where it stopped.
  </StepPrompt>
  <FigureCard name="ablations" />
  <OutdatedNotice step="simulations" />
  <StepPrompt step="simulations" action="Try other simulations">
    Train on simulations that tie the texts to the shocks more sharply, or sometimes not at all, and
    test each model on all of them.
  </StepPrompt>
  <template v-if="project.hasResult('simulations')">
    <FigureCard name="simulations" :args="{ chosen }" :open="(name) => (chosen = name)"
      >Click a model for its permutation tests.</FigureCard
    >
    <PermutationCharts :model="chosen" />
  </template>
  <section class="card">
    <header><h2>How experiments are trained</h2></header>
    <SettingFields :keys="['lab.quick', 'lab.epochs']" />
  </section>
</template>
