<script setup lang="ts">
import { computed } from 'vue'
import SettingFields from '../settings/SettingFields.vue'
import { host } from '../shell/host'
import { useProject } from '../shell/project'
import { useQuery } from '../shell/query'
import type { Column } from '../ui/columns'
import OutdatedNotice from '../ui/OutdatedNotice.vue'
import StepPrompt from '../ui/StepPrompt.vue'
import TableCard from '../ui/TableCard.vue'
import AttentionCard from './AttentionCard.vue'
import PermutationCharts from './PermutationCharts.vue'

type Row = { name: string; accuracy: number; sentiment: number; cycle?: number }

const COLUMNS: Column<Row>[] = [
  { title: 'Model', value: (row) => row.name },
  { title: 'Class accuracy', digits: 3, value: (row) => row.accuracy },
  { title: 'Sentiment RMSE', digits: 3, value: (row) => row.sentiment },
]
const CYCLE: Column<Row> = { title: 'Cycle RMSE', digits: 3, value: (row) => row.cycle }

const project = useProject()
const diagnosis = useQuery(() => host.query('diagnostics'))
const asked = useQuery(() => host.query('zeroShot'))
const endpoint = useQuery(() => host.endpointInUse())
const baselines = computed(() =>
  Object.entries(diagnosis.value!.baselines).flatMap(
    ([texts, { narrater, ...baseline }]): Row[] => [
      { name: `Narrater, ${texts} texts`, ...narrater },
      { name: `Naive Bayes and Lasso, ${texts}`, ...baseline },
    ],
  ),
)
</script>

<template>
  <StepPrompt step="diagnose" action="Diagnose the model">
    What does the trained network rely on? Shuffle its text and its series, see where it attends,
    and set it against simple word counts.
  </StepPrompt>
  <template v-if="diagnosis">
    <PermutationCharts :rows="diagnosis.permutations" />
    <div class="pairs">
      <AttentionCard :attention="diagnosis.attention" />
      <TableCard
        title="Against word counts"
        :rows="baselines"
        :columns="COLUMNS"
        :is-key="(row) => 'cycle' in row"
      >
        Naive Bayes gives the class and the Lasso the sentiment, from the document-term matrix of
        the same texts. Seen texts test memory; unseen ones are the guide to new articles.
      </TableCard>
    </div>
  </template>
  <OutdatedNotice step="zero-shot" />
  <div class="pairs">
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
    <TableCard
      v-if="asked"
      title="Against a language model"
      :rows="[
        { name: 'Narrater', ...asked.narrater },
        { name: asked.model, ...asked.scores },
      ]"
      :columns="[...COLUMNS, CYCLE]"
    >
      Both are scored on the {{ asked.asked - asked.failed - asked.malformed }} usable replies of
      {{ asked.asked }}: {{ asked.failed }} requests failed and {{ asked.malformed }} replies were
      malformed.
      <template v-if="asked.example">The first: “{{ asked.example }}”</template>
    </TableCard>
  </div>
</template>
