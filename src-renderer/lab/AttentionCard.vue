<script setup lang="ts">
import type { EChartsOption } from 'echarts'
import { computed, ref } from 'vue'
import ChartCard from '../charts/ChartCard.vue'
import { palette } from '../charts/style'

const LAYERS: Record<string, string> = {
  readTexts: 'The decoder reading texts',
  readSeries: 'The decoder reading series',
  texts: 'Among texts',
  series: 'Among series',
  decoder: 'Within the decoder',
}

const props = defineProps<{ attention: Record<string, number[][][]> }>()

const layer = ref('readTexts')
const head = ref(0)
const cells = computed(() =>
  props.attention[layer.value][head.value].flatMap((row, query) =>
    row.map((weight, key) => [key, query, weight]),
  ),
)

const option = computed((): EChartsOption => {
  const { muted, surface, ink } = palette()
  const data = props.attention[layer.value][0].map((_, row) => row + 1)
  const axis = {
    ...{
      type: 'category' as const,
      data,
      nameLocation: 'middle' as const,
      nameGap: 26,
      nameTextStyle: { color: muted },
    },
    axisLabel: { color: muted, interval: (row: number) => row === 0 || row % 10 === 9 },
    axisLine: { lineStyle: { color: muted } },
  }
  return {
    grid: { left: 46, right: 64, top: 8, bottom: 42, outerBoundsMode: 'none' },
    xAxis: { ...axis, name: 'Quarter that is read' },
    yAxis: { ...axis, name: 'Quarter that reads', inverse: true },
    visualMap: {
      min: 0,
      max: 1,
      text: ['1', '0'],
      right: 0,
      top: 'middle',
      itemWidth: 10,
      hoverLink: false,
      inRange: { color: [surface, muted, muted, ink] },
      textStyle: { color: muted },
    },
    series: [
      {
        type: 'heatmap',
        data: cells.value.filter(([, , weight]) => weight >= 0.002),
        silent: true,
        progressive: 0,
      },
    ],
  }
})
</script>

<template>
  <ChartCard
    title="Attention"
    :subtitle="`${LAYERS[layer]}, head ${head + 1}, on one held-out economy`"
    :height="300"
    :option="option"
    :table="
      () => ({
        columns: ['key', 'query', 'weight'],
        rows: cells.map(([key, query, weight]) => [key + 1, query + 1, weight]),
      })
    "
  >
    <template #actions>
      <select v-model="layer" aria-label="Layer">
        <option
          v-for="name in Object.keys(LAYERS).filter((one) => one in attention)"
          :key="name"
          :value="name"
        >
          {{ LAYERS[name] }}
        </option>
      </select>
      <select v-model="head" aria-label="Head">
        <option v-for="(_, index) in attention[layer]" :key="index" :value="index">
          {{ index + 1 }}
        </option>
      </select>
    </template>
  </ChartCard>
</template>

<style scoped>
select {
  padding: 2px 4px;
  font-size: 12px;
}
</style>
