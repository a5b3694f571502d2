<script setup lang="ts">
import { STAGES } from '#figures/catalogue/training'
import FigureCard from '../charts/FigureCard.vue'
import SettingFields from '../settings/SettingFields.vue'
import { useProject } from '../shell/project'
import StepPrompt from '../ui/StepPrompt.vue'

const VARIANT = [
  'narrater.topics',
  'labels.topics',
  'narrater.ablation',
  'narrater.temperature',
  'narrater.reliability',
  'narrater.pooled',
]

const project = useProject()
</script>

<template>
  <template v-if="!project.progress?.curve">
    <div v-if="project.hasResult('train')" class="columns">
      <FigureCard
        v-for="stage in STAGES"
        :key="stage"
        name="losses"
        :args="{ stage }"
        :height="190"
      />
    </div>
    <StepPrompt v-else step="train" action="Train the Narrater">
      The Narrater learns on economies simulated from a factor model of your series, each quarter
      paired with one of your labelled articles.
    </StepPrompt>
  </template>
  <div class="columns" style="align-items: start">
    <FigureCard name="validation" />
    <section class="card">
      <header><h2>Which Narrater to train</h2></header>
      <SettingFields :keys="VARIANT" />
      <p class="note">Every trained model is kept under Models.</p>
    </section>
  </div>
</template>
