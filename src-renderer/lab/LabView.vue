<script setup lang="ts">
import { host } from '../shell/host'
import { useProject } from '../shell/project'
import { useQuery } from '../shell/query'
import ExportButton from '../ui/ExportButton.vue'
import StepPrompt from '../ui/StepPrompt.vue'
import ViewPage from '../ui/ViewPage.vue'
import FactorCard from './FactorCard.vue'
import LossCurves from './LossCurves.vue'
import ValidationCard from './ValidationCard.vue'

const project = useProject()
const training = useQuery(() => host.query('training'))
const factorModel = useQuery(() => host.query('factorModel'))
</script>

<template>
  <ViewPage title="Model lab" step="train">
    <LossCurves v-if="project.progress?.curve" :curve="project.progress.curve" />
    <LossCurves v-else-if="training" :curve="training.curve"
      ><ExportButton class="quiet" table="losses"
    /></LossCurves>
    <StepPrompt v-else step="train" action="Train the Narrater">
      The Narrater learns on economies simulated from a factor model of your series, each quarter
      paired with one of your labelled articles.
    </StepPrompt>
    <div class="columns">
      <ValidationCard v-if="training" :validation="training.validation" />
      <FactorCard v-if="factorModel" :model="factorModel" />
    </div>
  </ViewPage>
</template>
