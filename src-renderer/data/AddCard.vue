<script setup lang="ts">
import { ref } from 'vue'
import { useProject } from '../shell/project'
import { useImports } from './store'

const project = useProject()
const imports = useImports()
const ids = ref('')
const fetchFred = () =>
  imports.fetch({ source: 'fred', ids: ids.value.split(/[\s,;]+/).filter(Boolean) })
</script>

<template>
  <fieldset class="columns" :disabled="project.busy">
    <section class="card files">
      <h2>Drop files anywhere on this window</h2>
      <p class="muted">
        Tables, JSON or Parquet; exports from ProQuest, Factiva, Nexis and Atekst; folders of dated
        texts; series as statistics offices publish them.
      </p>
      <div class="row">
        <button :class="{ primary: !project.status?.articles.count }" @click="imports.pick()">
          Import files…
        </button>
        <button @click="imports.pick('articles', 'folder')">Import a folder…</button>
      </div>
    </section>
    <section class="card">
      <h2>Fetch public data</h2>
      <p class="muted">
        Only these buttons reach the sites, and nothing of yours is sent. Fetch again for what is
        new.
      </p>
      <form class="row" @submit.prevent="fetchFred">
        <input
          v-model="ids"
          class="grow"
          aria-label="FRED ids"
          placeholder="The usual US series"
          title="FRED’s ids, such as GDPC1 UNRATE"
        />
        <button>FRED</button>
        <button
          type="button"
          title="Ken French’s monthly factors"
          @click="imports.fetch({ source: 'french' })"
        >
          French’s factors
        </button>
        <button type="button" @click="imports.fetch({ source: 'beige-book' })">Beige Book</button>
      </form>
    </section>
  </fieldset>
</template>

<style scoped>
fieldset {
  padding: 0;
  border: 0;
}
.card {
  display: grid;
  grid-template-rows: auto 1fr auto;
  gap: 6px;
}
.files {
  border-color: var(--noise);
  border-style: dashed;
}
input {
  width: 80px;
}
</style>
