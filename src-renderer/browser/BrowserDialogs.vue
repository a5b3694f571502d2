<script setup lang="ts">
import { ref } from 'vue'
import { disconnection, question } from './dialogs'

const name = ref('Untitled')
const vModal = { mounted: (dialog: HTMLDialogElement) => dialog.showModal() }
const reload = () => location.reload()
const answer = (event: Event) =>
  question.value?.answer((event.target as HTMLDialogElement).returnValue)
</script>

<template>
  <dialog v-if="disconnection" v-modal closedby="none" aria-label="Disconnected">
    <form @submit.prevent="reload">
      <p>{{ disconnection }}</p>
      <button class="primary">Connect again</button>
    </form>
  </dialog>
  <dialog v-else-if="question" v-modal closedby="any" :aria-label="question.title" @close="answer">
    <form method="dialog">
      <h2>{{ question.title }}</h2>
      <button v-for="(option, index) in question.options" :key="option" :value="index">
        {{ option }}
      </button>
      <template v-if="!question.options">
        <input v-model="name" aria-label="Name" />
        <button class="primary" :value="name">Create</button>
      </template>
      <button class="quiet">Cancel</button>
    </form>
  </dialog>
</template>

<style scoped>
form {
  display: grid;
  gap: 8px;
  width: 320px;
}
</style>
