<script setup lang="ts">
import { chartOption } from '#figures/draw/chart'
import type { Chart } from '#figures/figure'
import { useElementSize, useIntersectionObserver } from '@vueuse/core'
import { computed, ref, useTemplateRef } from 'vue'
import VChart from 'vue-echarts'
import { look } from './look'

/** It fills the height that it is given. */
const props = defineProps<{ chart: Chart; selected?: string; zoom?: [number, number] }>()
/** A click picks the period or the word under it. */
const emit = defineEmits<{ pick: [name: string]; zoom: [span: [number, number]] }>()
const drawn = useTemplateRef('drawn')
const frame = useTemplateRef('frame')
const { width, height } = useElementSize(frame)
// Drawing is most of a view's time, so a chart waits until it is first scrolled to.
const wasSeen = ref(false)
useIntersectionObserver(frame, (entries) => {
  wasSeen.value ||= entries.some(({ isIntersecting }) => isIntersecting)
})

const option = computed(() => {
  const view = {
    selected: props.selected,
    zoom: props.zoom,
    pickWord: (word: string) => emit('pick', word),
  }
  return chartOption(props.chart, look.value, { width: width.value, height: height.value }, view)
})
// A cloud's words would otherwise be merged into the last one's.
const identity = computed(() =>
  props.chart.type === 'cloud'
    ? props.chart.words.map(({ word }) => word).join()
    : props.chart.type,
)

function pickAt({ offsetX, offsetY }: { offsetX: number; offsetY: number }) {
  const { chart } = props
  const periods =
    chart.type === 'time'
      ? chart.periods
      : chart.type === 'cycle'
        ? chart.quarters.map(({ quarter }) => quarter)
        : undefined
  if (periods && drawn.value!.containPixel('grid', [offsetX, offsetY]))
    emit('pick', periods[drawn.value!.convertFromPixel({ gridIndex: 0 }, [offsetX, offsetY])[0]])
}

function followZoom() {
  const [{ startValue, endValue }] = drawn.value!.getOption().dataZoom as Record<string, number>[]
  emit('zoom', [startValue, endValue])
}
</script>

<template>
  <div ref="frame" class="frame">
    <VChart
      v-if="width && wasSeen"
      ref="drawn"
      :key="identity"
      :option="option"
      :update-options="{ replaceMerge: ['series'] }"
      autoresize
      @zr:click="pickAt"
      @datazoom="followZoom"
    />
  </div>
</template>

<style scoped>
.frame {
  position: relative;
}
.frame > * {
  position: absolute;
}
</style>
