<script setup lang="ts">
import SettingFields from '../settings/SettingFields.vue'
import { host } from '../shell/host'
import { useProject } from '../shell/project'
import { useQuery } from '../shell/query'
import ExportButton from '../ui/ExportButton.vue'
import StepPrompt from '../ui/StepPrompt.vue'
import LossCurves from './LossCurves.vue'
import ValidationCard from './ValidationCard.vue'

const VARIANT = [
  'narrater.topics',
  'labels.topics',
  'narrater.ablation',
  'narrater.temperature',
  'narrater.reliability',
  'narrater.pooled',
]

const project = useProject()
const training = useQuery(() => host.query('training'))
</script>

<template>
  <template v-if="!project.progress?.curve">
    <LossCurves v-if="training" :curve="training.curve"
      ><ExportButton class="quiet" table="losses"
    /></LossCurves>
    <StepPrompt v-else step="train" action="Train the Narrater">
      The Narrater learns on economies simulated from a factor model of your series, each quarter
      paired with one of your labelled articles.
    </StepPrompt>
  </template>
  <div class="columns">
    <ValidationCard v-if="training" :training="training" />
    <section class="card">
      <header><h2>Which Narrater to train</h2></header>
      <SettingFields :keys="VARIANT" />
      <p class="note">Every trained model is kept under Models.</p>
    </section>
  </div>
</template>
