<script setup lang="ts">
import { ref, shallowRef } from 'vue'
import type { Result } from '../../src-main/api/types'
import { host } from '../shell/host'
import { useProject } from '../shell/project'

const project = useProject()
const cut = ref('')
const trains = ref(true)
const findings = shallowRef<Result<'check'>>()

async function check() {
  findings.value = undefined
  const options = { cut: cut.value, keepModel: !trains.value }
  findings.value = await project.perform(
    () => host.job('check', options),
    'The project is as it was.',
  )
}
</script>

<template>
  <section class="card" aria-label="Checks">
    <header>
      <h2>Checks</h2>
      <div class="row">
        <label
          >Cut after
          <input v-model="cut" size="7" placeholder="halfway" title="A quarter, such as 2018Q2"
        /></label>
        <label><input v-model="trains" type="checkbox" /> Train again too</label>
        <button :disabled="project.busy" @click="check">Check the project</button>
      </div>
    </header>
    <table v-if="findings">
      <tbody>
        <tr v-for="{ name, verdict, lines } in findings" :key="name">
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
