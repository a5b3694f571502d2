<script setup lang="ts">
import { useNotices } from './notices'

const notices = useNotices()
</script>

<template>
  <div
    v-if="notices.notice"
    class="notice card"
    :class="{ failed: notices.notice.failed }"
    :role="notices.notice.failed ? 'alert' : 'status'"
  >
    <div>
      <p v-for="line in notices.notice.lines" :key="line">{{ line }}</p>
    </div>
    <button class="quiet" aria-label="Dismiss" @click="notices.dismiss()">✕</button>
  </div>
</template>

<style scoped>
.notice {
  position: fixed;
  right: 20px;
  bottom: 20px;
  z-index: 10;
  display: flex;
  gap: 12px;
  align-items: start;
  max-width: 520px;
  border-left: 3px solid var(--ink);
  box-shadow: var(--shadow);
  overflow-wrap: anywhere;
}
.failed {
  border-left-color: var(--danger);
}
p {
  white-space: pre-line;
}

p + p {
  margin-top: 6px;
}
</style>
