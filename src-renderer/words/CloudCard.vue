<script setup lang="ts">
import { useElementSize } from '@vueuse/core'
import { computed, useTemplateRef } from 'vue'
import type { Result } from '../../src-main/api/types'
import BaseChart from '../charts/BaseChart.vue'
import { pictureTitles, type Size } from '../charts/image'
import ImageButtons from '../charts/ImageButtons.vue'
import { useProject } from '../shell/project'
import { fileName } from '../ui/format'
import SaveTableButton from '../ui/SaveTableButton.vue'
import { cloudChart, layOut } from './cloud'

const PICTURE = { width: 1000, height: 680 }
const SUBTITLE = 'By the probability of the articles that use them, and by how new they are'

const props = defineProps<{ title: string; words: Result<'story'>['words'] }>()
const emit = defineEmits<{ pick: [word: string] }>()

const project = useProject()
const { width, height } = useElementSize(useTemplateRef('frame'))
const placed = computed(() => layOut(props.words))
const option = computed(() =>
  cloudChart(placed.value, { width: width.value, height: height.value }, (word) =>
    emit('pick', word),
  ),
)

function picture(size: Size) {
  const source = project.status?.simulated ? 'Simulated data.' : ''
  const { graphic } = cloudChart(placed.value, { ...size, height: size.height - 100 })
  return {
    title: pictureTitles({ title: props.title, subtitle: SUBTITLE, source }),
    graphic: [graphic].flat().map((group) => ({ ...group, y: 64 })),
  }
}
</script>

<template>
  <section class="card" aria-label="Word cloud">
    <header>
      <h2>{{ title }}</h2>
      <ImageButtons :name="fileName(title)" :size="PICTURE" :option="picture" />
      <SaveTableButton
        :title="title"
        :table="
          () => ({
            columns: ['word', 'weight'],
            rows: words.map(({ word, weight }) => [word, weight]),
          })
        "
      />
    </header>
    <p class="muted">{{ SUBTITLE }}</p>
    <div ref="frame" class="frame">
      <BaseChart v-if="width" :key="words.map(({ word }) => word).join()" :option="option" />
    </div>
  </section>
</template>

<style scoped>
.card {
  display: flex;
  flex-direction: column;
}

.card > header {
  margin: 0;
}

.muted {
  font-size: 12px;
}

.frame {
  position: relative;
  flex: 1;
  min-height: 220px;
}

.frame > * {
  position: absolute;
}
</style>
