<script setup lang="ts">
import type { ImportOptions, Result } from '../../src-main/api/types'
import { count } from '#figures/format'

type Role = keyof NonNullable<ImportOptions['roles']>
const ROLES: Record<Role, string> = {
  gdp: 'GDP',
  prices: 'Prices',
  market: 'Market return',
  riskFree: 'Risk-free return',
  recession: 'Recessions',
}

const props = defineProps<{ preview: Result<'previewImport'> }>()
const options = defineModel<ImportOptions>({ required: true })

const roleOf = (name: string) =>
  (Object.keys(ROLES) as Role[]).find(
    (role) => props.preview.roles?.[role].toLowerCase() === name.toLowerCase(),
  )
const isReturn = (name: string) => ['market', 'riskFree'].includes(roleOf(name) ?? '')
const chosen = (event: Event) => (event.target as HTMLSelectElement).value

function assign(name: string, role: string) {
  const held = roleOf(name)
  options.value.roles = {
    ...options.value.roles,
    ...(held && { [held]: 'none' }),
    ...(role && { [role]: name }),
  }
}
function markLogs(name: string, units: string) {
  const others = (options.value.logs ?? []).filter((other) => other !== name)
  options.value.logs = units === 'logs' ? [...others, name] : others
}
</script>

<template>
  <table>
    <thead>
      <tr>
        <th>Series</th>
        <th>Frequency</th>
        <th>First</th>
        <th>Last</th>
        <th>Values</th>
        <th>Latest</th>
        <th class="choice">Role</th>
        <th class="choice">Units</th>
      </tr>
    </thead>
    <tbody>
      <tr
        v-for="{ name, frequency, first, last, count: values, latest } in preview.series"
        :key="name + frequency"
      >
        <th>{{ name }}</th>
        <td>{{ frequency === 'daily' ? 'daily, made monthly' : frequency }}</td>
        <td>{{ first }}</td>
        <td>{{ last }}</td>
        <td>{{ count(values) }}</td>
        <td>{{ latest.toLocaleString('en-GB', { maximumSignificantDigits: 6 }) }}</td>
        <td class="choice">
          <select
            :aria-label="`Role of ${name}`"
            :value="roleOf(name) ?? ''"
            @change="assign(name, chosen($event))"
          >
            <option value="">–</option>
            <option v-for="(title, role) in ROLES" :key="role" :value="role">{{ title }}</option>
          </select>
        </td>
        <td class="choice">
          <select
            v-if="isReturn(name)"
            :aria-label="`Units of ${name}`"
            :value="preview.units"
            @change="options.units = chosen($event) as 'percent'"
          >
            <option value="percent">per cent</option>
            <option value="decimal">decimals</option>
          </select>
          <select
            v-else
            :aria-label="`Units of ${name}`"
            :value="options.logs?.includes(name) ? 'logs' : 'levels'"
            @change="markLogs(name, chosen($event))"
          >
            <option>levels</option>
            <option>logs</option>
          </select>
        </td>
      </tr>
    </tbody>
  </table>
</template>

<style scoped>
td {
  padding-block: 3px;
  white-space: nowrap;
}
.choice {
  padding-left: 20px;
  text-align: left;
}
select {
  width: 100%;
  padding: 2px 6px;
}
</style>
