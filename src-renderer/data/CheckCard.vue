<script setup lang="ts">
import { dateAndTime } from '#figures/format'
import { ref } from 'vue'
import { host } from '../shell/host'
import { useProject } from '../shell/project'

import { useChecks } from './store'

const project = useProject()
const cut = ref('')
const trains = ref(true)
const checks = useChecks()

async function check() {
  const options = { cut: cut.value, keepModel: !trains.value }
  const findings = await project.perform(
    () => host.job('check', options),
    'The project is as it was.',
  )
  if (findings) checks.last = { time: new Date().toISOString(), findings }
}
</script>

<template>
  <section class="card" aria-label="Checks">
    <header>
      <h2>
        Checks <small v-if="checks.last" class="muted">{{ dateAndTime(checks.last.time) }}</small>
      </h2>
      <div class="row">
        <label
          >Cut after
          <input v-model="cut" size="7" placeholder="halfway" title="A quarter, such as 2018Q2"
        /></label>
        <label><input v-model="trains" type="checkbox" /> Train again too</label>
        <button :disabled="project.busy" @click="check">Check the project</button>
      </div>
    </header>
    <table v-if="checks.last">
      <tbody>
        <tr v-for="{ name, verdict, lines } in checks.last.findings" :key="name">
          <th>{{ name }}</th>
          <td :class="verdict">
            <b>{{ verdict }}</b>
          </td>
          <td class="said">
            <p v-for="line in lines" :key="line">{{ line }}</p>
          </td>
        </tr>
      </tbody>
    </table>
    <p class="note">
      Checks the file, reruns a copy without the later data to confirm that no earlier result moves,
      and forecasts from shuffled predictors. With training it takes as long as the first run.
    </p>
  </section>
</template>

<style scoped>
th,
td {
  text-align: left;
  vertical-align: top;
  white-space: nowrap;
}
small {
  margin-left: 6px;
  font-weight: 400;
}
.said {
  width: 100%;
  white-space: normal;
}
.failed {
  color: var(--danger);
}
.caution {
  color: var(--caution);
}
</style>
