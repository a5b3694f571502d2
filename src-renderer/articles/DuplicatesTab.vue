<script setup lang="ts">
import { computed, ref } from 'vue'
import SettingFields from '../settings/SettingFields.vue'
import { host } from '../shell/host'
import { useProject } from '../shell/project'
import { useQuery } from '../shell/query'
import ExportButton from '../ui/ExportButton.vue'
import { count } from '#figures/format'
import StepPrompt from '../ui/StepPrompt.vue'
import ArticleList from './ArticleList.vue'

const project = useProject()
const found = useQuery(() => host.query('duplicates'))
const originals = useQuery(
  () =>
    found.value &&
    host.query('articleList', { keys: found.value.groups.map(({ original }) => original) }),
)
const chosen = ref(0)
const group = computed(() => found.value?.groups.at(chosen.value) ?? found.value?.groups.at(0))

async function setCopies(excluded: boolean) {
  await host.query('exclude', { copies: true, excluded })
  await project.refresh()
}
</script>

<template>
  <StepPrompt step="duplicates" action="Find near-duplicates">
    Reprints and repeated notices count several times in every analysis. Find the articles that
    repeat an earlier one.
  </StepPrompt>
  <section v-if="found" class="card found">
    <header>
      <h2 v-if="found.copies">
        {{ count(found.copies) }} articles repeat one of {{ count(found.originals) }} earlier ones
        <span v-if="found.excluded" class="muted">· {{ count(found.excluded) }} excluded</span>
      </h2>
      <h2 v-else>No article repeats an earlier one</h2>
      <ExportButton class="quiet" table="duplicates">Table</ExportButton>
      <button v-if="found.excluded" @click="setCopies(false)">Include the copies</button>
      <button v-if="found.excluded < found.copies" class="primary" @click="setCopies(true)">
        Exclude the copies
      </button>
    </header>
    <div v-if="group" class="panes">
      <div class="groups" role="group" aria-label="Originals with most copies">
        <button
          v-for="(article, i) in originals"
          :key="article.id"
          :aria-pressed="i === chosen"
          @click="chosen = i"
        >
          <span>{{ article.title || article.after }}</span>
          <span class="muted">{{ count(found.groups[i]?.copies.length ?? 0) }}</span>
        </button>
      </div>
      <ArticleList :key="group.original" :keys="[group.original, ...group.copies]" />
    </div>
  </section>
  <section class="card settings">
    <SettingFields :keys="(key) => key.startsWith('duplicates.')" />
  </section>
</template>

<style scoped>
.found:has(.panes) {
  display: flex;
  flex: 1 1 0;
  flex-direction: column;
}

.panes {
  display: flex;
  flex: 1 1 0;
  gap: 16px;
  min-height: 0;
}

.groups {
  width: 32%;
  overflow-y: auto;
  border-top: 1px solid var(--line);
}

.groups button {
  display: flex;
  gap: 12px;
  justify-content: space-between;
  width: 100%;
  border: 0;
}

.groups span:first-child {
  overflow: hidden;
  text-overflow: ellipsis;
  white-space: nowrap;
}

[aria-pressed='true'] {
  background: var(--wash);
}

.settings {
  padding-block: 4px;
}

.settings :deep(.setting:first-child) {
  border: 0;
}
</style>
