<script setup lang="ts">
import type { EChartsOption } from 'echarts'
import type { Args } from '../../src-main/api/types'
import { fileName } from '../ui/format'
import SaveTableButton from '../ui/SaveTableButton.vue'
import BaseChart from './BaseChart.vue'
import { asPicture } from './image'
import ImageButtons from './ImageButtons.vue'

const PICTURE = { width: 1000, height: 480 }

/** A chart with its title and source, which saves as a picture or as its figures. */
withDefaults(
  defineProps<{
    title: string
    /** What is measured, in what units. */
    subtitle: string
    source?: string
    option: EChartsOption
    table: () => Omit<Args<'saveTable'>, 'path'>
    height?: number
  }>(),
  { source: '', height: 220 },
)
const emit = defineEmits<{ pick: [index: number] }>()
</script>

<template>
  <section class="card" :aria-label="title">
    <header>
      <h2>{{ title }}</h2>
      <slot name="actions" />
      <ImageButtons
        :name="fileName(title)"
        :size="PICTURE"
        :option="() => asPicture(option, { title, subtitle, source })"
      />
      <SaveTableButton :title="title" :table="table" />
    </header>
    <p class="muted">{{ subtitle }}</p>
    <BaseChart :style="{ height: `${height}px` }" :option="option" @pick="emit('pick', $event)" />
    <p v-if="source" class="note">{{ source }}</p>
  </section>
</template>

<style scoped>
.card > header {
  margin-bottom: 0;
}

.muted {
  margin-bottom: 6px;
  font-size: 12px;
}
</style>
