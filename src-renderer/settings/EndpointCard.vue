<script setup lang="ts">
import { reactive } from 'vue'
import { host } from '../shell/host'
import { useProject } from '../shell/project'
import { useQuery } from '../shell/query'

const project = useProject()
const inUse = useQuery(() => host.endpointInUse())
const typed = reactive({ url: '', key: '' })

async function turn(on: boolean) {
  await host.useEndpoint(on ? { url: typed.url, key: typed.key || undefined } : undefined)
  typed.key = ''
  await project.refresh()
}
</script>

<template>
  <section class="card" aria-label="Endpoint">
    <header><h2>Endpoint</h2></header>
    <p v-if="inUse" class="caution row">
      <span class="grow"
        >On. A model named endpoint:NAME sends the openings of your articles to {{ inUse }}.</span
      >
      <button @click="turn(false)">Turn off</button>
    </p>
    <form v-else class="row" @submit.prevent="turn(true)">
      <input
        v-model.trim="typed.url"
        class="grow"
        type="url"
        required
        aria-label="Address"
        placeholder="https://api.openai.com/v1"
      />
      <input
        v-model.trim="typed.key"
        class="grow"
        type="password"
        aria-label="Key"
        placeholder="Key, if it needs one"
      />
      <button>Turn on, and allow texts to be sent</button>
    </form>
    <p class="note">
      A server that speaks OpenAI’s API. To label with it, set the embedding model to a name such as
      endpoint:text-embedding-3-small. Check first that your texts’ licence allows it. The address
      and the key are forgotten when the project is closed, and are never written to it.
    </p>
  </section>
</template>
