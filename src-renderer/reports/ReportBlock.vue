<script setup lang="ts">
import { pageSize } from '#figures/draw/chart'
import { byline, longDate } from '#figures/format'
import { nodeViewProps, NodeViewWrapper } from '@tiptap/vue-3'
import { computed, shallowRef, watchEffect } from 'vue'
import type { Block } from '../../src-main/api/types'
import BaseChart from '../charts/BaseChart.vue'
import FigureTable from '../charts/FigureTable.vue'
import KeyNumbers from '../charts/KeyNumbers.vue'
import { host } from '../shell/host'
import { useNotices } from '../shell/notices'
import { useReader } from '../ui/reader'
import { useReports } from './store'

const props = defineProps(nodeViewProps)
const reports = useReports()
const reader = useReader()
const notices = useNotices()
const key = computed(() => String(props.node.attrs.key))
const block = shallowRef<Block | null>()
watchEffect(async () => (block.value = (await host.query('reportBlock', key.value)) ?? null))
const figure = computed(() => block.value?.figure)

async function update() {
  const newer = (await host.query('refreshBlocks', [key.value]))[key.value]
  if (newer) props.updateAttributes({ key: newer })
}

const saveRecipe = async () => notices.saved(await host.saveRecipe(block.value!.recipe))

function takeOver(paragraphs: string[]) {
  const from = props.getPos()!
  const nodes = paragraphs.map((text) => ({ type: 'paragraph', content: [{ type: 'text', text }] }))
  props.editor
    .chain()
    .focus()
    .insertContentAt({ from, to: from + 1 }, nodes)
    .run()
}
</script>

<template>
  <NodeViewWrapper class="block" :class="{ selected }" role="group" :aria-label="figure?.title">
    <div v-if="editor.isEditable" class="tools">
      <span data-drag-handle class="handle muted" title="Drag to move"
        >⠿ {{ block && longDate(block.made) }}</span
      >
      <button
        v-if="block"
        class="quiet"
        title="Save the recipe that it was made with"
        @click="saveRecipe"
      >
        Recipe
      </button>
      <button
        v-if="figure?.kind === 'prose'"
        class="quiet"
        title="The sentences become yours, and no longer update"
        @click="takeOver(figure.paragraphs)"
      >
        Edit as my text
      </button>
      <button class="quiet" @click="deleteNode()">Remove</button>
    </div>
    <p v-if="editor.isEditable && reports.stale.includes(key)" class="caution row">
      <span class="grow">There are newer results.</span
      ><button class="link" @click="update">Update this</button>
    </p>

    <p v-else-if="block?.outdated.length" class="caution">
      It was made while steps were out of date ({{ block.outdated.join(', ') }}), and an export says
      so.
    </p>

    <p v-if="block === null" class="caution">This block is from another project.</p>
    <template v-else-if="figure?.kind === 'prose'">
      <p v-for="text in figure.paragraphs" :key="text" class="sentences">{{ text }}</p>
    </template>
    <template v-else-if="figure?.kind === 'quotes'">
      <blockquote v-for="({ text, from }, index) in figure.quotes" :key="index">
        <p>“{{ text }}”</p>
        <button class="link note" @click="reader.read(from.id, text.split(' … '))">
          {{ byline(from) }}
        </button>
      </blockquote>
    </template>
    <div v-else-if="figure" class="drawn">
      <KeyNumbers v-if="figure.kind === 'numbers'" :figure="figure" />
      <template v-else>
        <b>{{ figure.title }}</b>
        <p class="muted">{{ figure.subtitle }}</p>
        <BaseChart
          v-if="figure.kind === 'chart'"
          :chart="figure.chart"
          :style="{ height: `${pageSize(figure.chart).height}px`, pointerEvents: 'none' }"
        />
        <FigureTable v-else :table="figure" />
      </template>
      <p v-if="figure.note" class="note">{{ figure.note }}</p>
    </div>
  </NodeViewWrapper>
</template>

<style scoped>
.block {
  position: relative;
  margin: 4px -12px;
  padding: 6px 12px;
  border: 1px solid transparent;
  border-radius: 6px;
  white-space: normal;
}
.block:hover,
.selected {
  border-color: var(--noise);
}
.tools {
  position: absolute;
  top: -14px;
  right: 10px;
  z-index: 2;
  display: flex;
  align-items: center;
  border: 1px solid var(--line);
  border-radius: 5px;
  background: var(--surface);
  font:
    12px 'Inter Variable',
    sans-serif;
  opacity: 0;
}
.block:hover .tools,
.selected .tools,
.tools:focus-within {
  opacity: 1;
}
.handle {
  padding: 3px 8px;
  cursor: grab;
}
.caution {
  margin-bottom: 6px;
  padding-block: 3px;
  font-size: 12px;
}
.drawn {
  font-size: 13px;
}
.drawn > .muted {
  margin-bottom: 6px;
  font-size: 12px;
}
.sentences + .sentences {
  margin-top: 8px;
}
button.note {
  margin: 0;
}
</style>
