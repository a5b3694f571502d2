<script setup lang="ts" generic="N extends FigureName">
import { makeFigure, type FigureArgs, type FigureName } from '#figures/catalogue/index'
import { pictureOf } from '#figures/draw/chart'
import type { ChartFigure, Figure } from '#figures/figure'
import { fileName } from '#figures/format'
import { tabulate } from '#figures/tabulate'
import type { Args } from '../../src-main/api/types'
import AddButton from '../reports/AddButton.vue'
import { host } from '../shell/host'
import { useNotices } from '../shell/notices'
import { ask } from '../shell/query'
import DropMenu from '../ui/DropMenu.vue'
import { plainOrigin } from './figure'
import { look } from './look'

const PRINT_SCALE = 3
const COPIES = { office: 'Copy for Word or Excel', md: 'Copy as Markdown', tex: 'Copy as LaTeX' }

/** Without `figure`, it is a table that is made when it is wanted. */
const props = defineProps<{ name: N; args?: FigureArgs<N>; figure?: Figure }>()
const notices = useNotices()
const current = async () =>
  props.figure ??
  (await makeFigure(ask, plainOrigin({ name: props.name, args: props.args as object })))!

async function savePicture(format: 'svg' | 'png') {
  const figure = props.figure as ChartFigure
  const { svg, width, height } = pictureOf(figure, look.value)
  let bytes = new TextEncoder().encode(svg)
  if (format === 'png') {
    const image = Object.assign(new Image(), {
      src: `data:image/svg+xml,${encodeURIComponent(svg.toWellFormed())}`,
    })
    await image.decode()
    const canvas = new OffscreenCanvas(PRINT_SCALE * width, PRINT_SCALE * height)
    canvas.getContext('2d')!.drawImage(image, 0, 0, canvas.width, canvas.height)
    bytes = new Uint8Array(await (await canvas.convertToBlob()).arrayBuffer())
  }
  notices.saved(await host.saveImage({ name: fileName(figure.title), format, bytes }))
}

async function saveTable() {
  const figure = await current()
  notices.saved(await host.saveTable(fileName(figure.title), tabulate(figure)))
}

async function copy(format: Args<'tableToCopy'>['format']) {
  const table = tabulate(await current(), { asShown: true })
  const { text, html } = await host.query('tableToCopy', { ...table, format })
  await navigator.clipboard.write([
    new ClipboardItem({ 'text/plain': text, ...(html && { 'text/html': html }) }),
  ])
  notices.tell('Copied.')
}
</script>

<template>
  <AddButton :name="name" :args="args" />
  <DropMenu label="Save" look="quiet">
    <template v-if="figure?.kind === 'chart'">
      <button @click="savePicture('svg')">As SVG…</button>
      <button @click="savePicture('png')">As PNG…</button>
    </template>
    <button title="CSV, Excel, JSON, Markdown or LaTeX" @click="saveTable">As a table…</button>
    <button v-for="(title, format) in COPIES" :key="format" @click="copy(format)">
      {{ title }}
    </button>
    <slot />
  </DropMenu>
</template>
