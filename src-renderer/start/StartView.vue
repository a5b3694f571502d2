<script setup lang="ts">
import { useImports } from '../data/store'
import { host } from '../shell/host'
import { useProject } from '../shell/project'
import { useQuery } from '../shell/query'

const project = useProject()
const imports = useImports()
const recent = useQuery(() => host.recentProjects())
</script>

<template>
  <main>
    <header>
      <h1>Narrative Desk</h1>
      <p class="muted">The business cycle and the equity premium, read from the news.</p>
    </header>
    <div class="columns">
      <section class="card">
        <h2>See it work</h2>
        <p class="muted">
          Fifty years of a simulated economy, its news and its market, in about a minute. Nothing is
          downloaded.
        </p>
        <footer><button class="primary" @click="project.startDemo()">Run the demo</button></footer>
      </section>
      <section class="card">
        <h2>The US economy</h2>
        <p class="muted">
          Fetches the Beige Book, FRED’s series and Ken French’s factors, and runs it all. Allow
          half an hour.
        </p>
        <footer><button @click="imports.startUsProject()">Start a US project…</button></footer>
      </section>
      <section class="card">
        <h2>Use your own data</h2>
        <p class="muted">
          A project is one file with your articles, series and results. Your texts stay on this
          machine.
        </p>
        <footer>
          <button @click="project.open(host.createProject())">New project…</button>
          <button @click="project.open(host.openProject())">Open…</button>
        </footer>
      </section>
    </div>
    <section v-if="recent?.length" aria-label="Recent projects">
      <p class="eyebrow">Recent</p>
      <button
        v-for="file in recent"
        :key="file.path"
        class="recent"
        @click="project.open(host.openRecent(file.path))"
      >
        <b>{{ file.name }}</b><span class="muted">{{ file.path }}</span>
      </button>
    </section>
  </main>
</template>

<style scoped>
main {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 28px;
  width: 900px;
  margin: 0 auto;
  padding: 18vh 0 40px;
}
h1 {
  font-size: 30px;
}
header p {
  font-size: 15px;
}
.card {
  display: grid;
  grid-template-rows: auto 1fr auto;
  gap: 8px;
  padding: 20px;
}
footer {
  display: flex;
  gap: 8px;
  margin-top: 8px;
}
.recent {
  display: flex;
  gap: 16px;
  justify-content: space-between;
  width: 100%;
  padding: 8px 0;
  border-width: 0 0 1px;
  border-radius: 0;
  background: none;
  white-space: nowrap;
}
.recent span {
  overflow: hidden;
  text-overflow: ellipsis;
}
</style>
