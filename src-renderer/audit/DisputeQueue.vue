<script setup lang="ts">
import { computed } from 'vue'
import type { ClassName } from '../../src-main/api/types'
import { host } from '../shell/host'
import { useNotices } from '../shell/notices'
import { useProject } from '../shell/project'
import { useQuery } from '../shell/query'
import ClassTag from '../ui/ClassTag.vue'
import { longDate } from '#figures/format'
import AuditArticle from './AuditArticle.vue'
import ClassButtons from './ClassButtons.vue'
import { useKeys } from './keys'
import type { AuditSummary } from './types'

const props = defineProps<{ audit: AuditSummary }>()

const project = useProject()
const notices = useNotices()
const disputes = useQuery(() => host.query('disputes', props.audit.name))
const open = computed(() => disputes.value?.items.filter(({ verdict }) => !verdict) ?? [])
const settled = computed(() =>
  (disputes.value?.items ?? [])
    .filter(({ verdict }) => verdict)
    .sort((a, b) => a.verdict!.decided.localeCompare(b.verdict!.decided)),
)

// A key that comes before the next article is shown would overwrite the verdict just given.
let decidedOn: unknown
function decide(id: string | undefined, name: ClassName | null) {
  if (id === undefined || decidedOn === disputes.value) return
  decidedOn = disputes.value
  host
    .query('settle', { id, class: name })
    .catch((error: Error) => notices.fail(error.message))
    .then(project.touch)
}
const undo = () => decide(settled.value.at(-1)?.id, null)
useKeys(() => ({ arrowleft: undo, backspace: undo }))
</script>

<template>
  <p v-if="disputes?.hidden" class="caution">
    {{ disputes.hidden }} more disputes are hidden until you have labelled those articles yourself.
  </p>
  <div v-if="disputes?.items.length" class="beside-panel">
    <AuditArticle v-if="open.length" :key="open[0].id" :article="open[0]" />
    <p v-else class="card empty">Every dispute is settled.</p>
    <section class="card stack" aria-label="Verdict">
      <h2>{{ settled.length }} of {{ disputes.items.length }} settled</h2>
      <table v-if="open.length">
        <tbody>
          <tr v-for="answer in open[0].answers" :key="answer.auditor">
            <th>
              {{ answer.auditor }} <span class="muted">{{ longDate(answer.answered) }}</span>
              <p class="muted">{{ answer.note }}</p>
            </th>
            <td><ClassTag :name="answer.class!" /></td>
          </tr>
        </tbody>
      </table>
      <ClassButtons :disabled="!open.length" @choose="decide(open[0]?.id, $event)" />
      <button :disabled="!settled.length" @click="undo"><kbd>←</kbd> Undo the last verdict</button>
    </section>
  </div>
  <p v-else-if="disputes" class="card empty">
    Articles on which auditors differ come here for a verdict. Until then they are neither scored
    nor used.<br />
    For a second opinion, save the sample for a colleague and import what comes back.
  </p>
</template>

<style scoped>
th {
  overflow-wrap: anywhere;
}

td {
  vertical-align: top;
}
</style>
