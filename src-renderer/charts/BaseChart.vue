<script setup lang="ts">
import type { EChartsOption } from 'echarts'
import { BarChart, BoxplotChart, HeatmapChart, LineChart, ScatterChart } from 'echarts/charts'
import {
  DataZoomComponent,
  GraphicComponent,
  GridComponent,
  LegendComponent,
  MarkAreaComponent,
  MarkLineComponent,
  TitleComponent,
  TooltipComponent,
  VisualMapComponent,
} from 'echarts/components'
import { use } from 'echarts/core'
import { LabelLayout } from 'echarts/features'
import { SVGRenderer } from 'echarts/renderers'
import { useTemplateRef } from 'vue'
import VChart from 'vue-echarts'
import { FONT } from './style'

use([
  BarChart,
  BoxplotChart,
  HeatmapChart,
  VisualMapComponent,
  LineChart,
  ScatterChart,
  DataZoomComponent,
  GraphicComponent,
  GridComponent,
  LegendComponent,
  MarkAreaComponent,
  MarkLineComponent,
  TitleComponent,
  TooltipComponent,
  LabelLayout,
  SVGRenderer,
])

const props = defineProps<{ option: EChartsOption }>()
/** A click in the plot picks the period under it. */
const emit = defineEmits<{ pick: [index: number] }>()
const chart = useTemplateRef('chart')

function pickAt({ offsetX, offsetY }: { offsetX: number; offsetY: number }) {
  const point = [offsetX, offsetY]
  if (props.option.grid && chart.value!.containPixel('grid', point))
    emit('pick', chart.value!.convertFromPixel({ gridIndex: 0 }, point)[0])
}
defineExpose({ chart })
</script>

<template>
  <VChart
    ref="chart"
    :option="{ animation: false, textStyle: { fontFamily: FONT }, ...option }"
    :update-options="{ replaceMerge: ['series'] }"
    autoresize
    @zr:click="pickAt"
  />
</template>
