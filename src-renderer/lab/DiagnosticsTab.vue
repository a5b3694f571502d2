<script setup lang="ts">
import FigureCard from '../charts/FigureCard.vue'
import SettingFields from '../settings/SettingFields.vue'
import { host } from '../shell/host'
import { useProject } from '../shell/project'
import { ask, useQuery } from '../shell/query'
import OutdatedNotice from '../ui/OutdatedNotice.vue'
import StepPrompt from '../ui/StepPrompt.vue'
import AttentionCard from './AttentionCard.vue'
import PermutationCharts from './PermutationCharts.vue'

const project = useProject()
const diagnosis = useQuery(() => ask('diagnostics'))
const endpoint = useQuery(() => host.endpointInUse())
</script>

<template>
  <StepPrompt step="diagnose" action="Diagnose the model">
    What does the trained network rely on? Shuffle its text and its series, see where it attends,
    and set it against simple word counts.
  </StepPrompt>
  <template v-if="diagnosis">
    <PermutationCharts model="trained" />
    <div class="pairs">
      <AttentionCard :attention="diagnosis.attention" />
      <FigureCard name="baselines" />
    </div>
  </template>
  <OutdatedNotice step="zero-shot" />
  <div class="columns">
    <section class="card" aria-label="Zero-shot baseline">
      <header>
        <h2>Ask a language model</h2>
        <button v-if="endpoint" :disabled="project.busy" @click="project.run('zero-shot')">
          Send the questions
        </button>
        <button v-else @click="project.view = 'Settings'">Turn on an endpoint</button>
      </header>
      <SettingFields :keys="['lab.chatModel', 'lab.questions']" />
      <p class="note">
        Each question sends one simulated economy, with the openings of its articles, to
        {{ endpoint ?? 'the endpoint' }}.
      </p>
    </section>
    <FigureCard name="zeroShot" />
  </div>
</template>
