<script setup lang="ts">
import type { EChartsOption } from 'echarts'
import { BarChart, LineChart, ScatterChart } from 'echarts/charts'
import {
  DataZoomComponent,
  GridComponent,
  LegendComponent,
  MarkAreaComponent,
  MarkLineComponent,
  TitleComponent,
  TooltipComponent,
} from 'echarts/components'
import { use } from 'echarts/core'
import { SVGRenderer } from 'echarts/renderers'
import { useTemplateRef } from 'vue'
import VChart from 'vue-echarts'
import { FONT } from './style'

use([
  BarChart,
  LineChart,
  ScatterChart,
  DataZoomComponent,
  GridComponent,
  LegendComponent,
  MarkAreaComponent,
  MarkLineComponent,
  TitleComponent,
  TooltipComponent,
  SVGRenderer,
])

defineProps<{ option: EChartsOption }>()
const chart = useTemplateRef('chart')
defineExpose({ chart })
</script>

<template>
  <VChart
    ref="chart"
    :option="{ animation: false, textStyle: { fontFamily: FONT }, ...option }"
    :update-options="{ replaceMerge: ['series'] }"
    autoresize
  />
</template>
