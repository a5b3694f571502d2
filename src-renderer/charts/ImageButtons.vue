<script setup lang="ts">
import type { EChartsOption } from 'echarts'
import { host } from '../shell/host'
import { useNotices } from '../shell/notices'
import { chartAsSvg, svgAsPng, type Size } from './image'

const props = defineProps<{ name: string; size: Size; option: (size: Size) => EChartsOption }>()
const notices = useNotices()

async function save(format: 'svg' | 'png') {
  const svg = chartAsSvg(props.option, props.size)
  const bytes = format === 'svg' ? new TextEncoder().encode(svg) : await svgAsPng(svg, props.size)
  notices.saved(await host.saveImage({ name: props.name, format, bytes }))
}
</script>

<template>
  <button class="quiet" title="Save the chart as SVG" @click="save('svg')">SVG</button>
  <button class="quiet" title="Save the chart as PNG" @click="save('png')">PNG</button>
</template>
