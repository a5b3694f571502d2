<script setup lang="ts">
import { decimal } from '#figures/format'
import { shallowRef } from 'vue'
import type { Result } from '../../src-main/api/types'
import { host } from '../shell/host'
import { useProject } from '../shell/project'

const project = useProject()
const devices = shallowRef<Result<'doctor'>>()
const tryAll = async () => (devices.value = await project.perform(() => host.job('doctor')))
</script>

<template>
  <section class="card" aria-label="Devices">
    <header>
      <h2>Devices</h2>
      <button :disabled="project.busy" @click="tryAll">Try the devices</button>
    </header>
    <table v-if="devices">
      <tbody>
        <tr v-for="{ device, title, milliseconds, fault, isFastest } in devices" :key="device">
          <th>
            <b>{{ device }}</b> <span class="muted">{{ title }}</span>
          </th>
          <td v-if="fault" class="muted">{{ fault }}</td>
          <td v-else>
            {{ decimal(milliseconds!, 0) }} ms a training step{{ isFastest ? ', the fastest' : '' }}
          </td>
        </tr>
      </tbody>
    </table>
    <p class="note">
      Each takes a few training steps, and is used only if its results agree with the processor’s.
    </p>
  </section>
</template>

<style scoped>
th {
  width: 40%;
  vertical-align: top;
}
b {
  margin-right: 6px;
}
td {
  text-align: left;
  overflow-wrap: anywhere;
}
</style>
