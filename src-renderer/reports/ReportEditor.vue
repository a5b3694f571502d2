<script setup lang="ts">
import StarterKit from '@tiptap/starter-kit'
import { Editor, EditorContent } from '@tiptap/vue-3'

import { onBeforeUnmount, onMounted, ref, shallowRef, watchEffect } from 'vue'
import type { Result, TextNode } from '../../src-main/api/types'
import { host } from '../shell/host'
import { useQuery } from '../shell/query'
import { BlockNode } from './block-node'
import { withPlainTables } from './paste'
import { useReports } from './store'

/** Without `report`, it shows an earlier version, which cannot be changed. */
const props = defineProps<{ draft: Result<'report'>; report?: number }>()
const reports = useReports()
const title = ref(props.draft.title)
const keys = shallowRef<string[]>([])

const editor = new Editor({
  content: props.draft.content,
  editable: props.report !== undefined,
  editorProps: {
    attributes: { role: 'textbox', 'aria-label': 'Text of the report' },
    transformPastedHTML: withPlainTables,
  },
  extensions: [
    // Only what all four formats can carry.
    StarterKit.configure({
      heading: { levels: [2, 3] },
      code: false,
      codeBlock: false,
      horizontalRule: false,
      link: false,
      strike: false,
      underline: false,
    }),
    BlockNode,
  ],
  onUpdate: () => changed(),
})

// A first block would otherwise start out selected, and the first key would replace it.
editor.commands.setTextSelection(editor.state.doc.content.size)

function eachBlock(visit: (key: string, position: number) => void) {
  editor.state.doc.descendants((node, position) => {
    if (node.type.name === BlockNode.name) visit(node.attrs.key, position)
    return !node.isTextblock
  })
}

function listBlocks() {
  const found: string[] = []
  eachBlock((key) => found.push(key))
  if (found.join() !== keys.value.join()) keys.value = found
}
listBlocks()

function changed(keep?: boolean) {
  const [{ doc }, typed] = [editor.state, title.value]
  listBlocks()
  reports.edited({
    key: props.report!,
    read: () => ({ title: typed, keep, content: JSON.parse(JSON.stringify(doc)) as TextNode }),
  })
}

const stale = useQuery(() =>
  props.report === undefined ? undefined : host.query('staleBlocks', [...keys.value]),
)
watchEffect(() => (reports.stale = stale.value ?? []))

async function updateAll() {
  await reports.flush()
  const newer = await host.query('refreshBlocks', [...keys.value])
  const change = editor.state.tr
  eachBlock((key, position) => key in newer && change.setNodeAttribute(position, 'key', newer[key]))
  editor.view.dispatch(change)
  changed(true)
}

const chain = () => editor.chain().focus()
const STYLES = [
  {
    title: 'Heading',
    is: ['heading', { level: 2 }],
    toggle: () => chain().toggleHeading({ level: 2 }),
  },
  {
    title: 'Subheading',
    is: ['heading', { level: 3 }],
    toggle: () => chain().toggleHeading({ level: 3 }),
  },
  { title: 'Bold', is: ['bold', {}], toggle: () => chain().toggleBold() },
  { title: 'Italic', is: ['italic', {}], toggle: () => chain().toggleItalic() },
  { title: 'Bullets', is: ['bulletList', {}], toggle: () => chain().toggleBulletList() },
  { title: 'Numbers', is: ['orderedList', {}], toggle: () => chain().toggleOrderedList() },
  { title: 'Quote', is: ['blockquote', {}], toggle: () => chain().toggleBlockquote() },
] as const

watchEffect(
  () => {
    if (props.report === undefined || reports.arriving.length === 0) return
    const nodes = reports.arriving.flatMap((key) => [
      { type: BlockNode.name, attrs: { key } },
      { type: 'paragraph' },
    ])
    reports.arriving = []
    editor.commands.insertContentAt(editor.state.doc.content.size, nodes, {
      updateSelection: false,
    })
  },
  { flush: 'post' },
)

onMounted(() => editor.isEmpty && editor.commands.focus())
onBeforeUnmount(() => editor.destroy())
</script>

<template>
  <section class="card sheet">
    <div v-if="report !== undefined" class="bar row" role="toolbar" aria-label="Style">
      <button
        v-for="{ title: name, is, toggle } in STYLES"
        :key="name"
        class="quiet"
        :aria-pressed="editor.isActive(is[0], is[1])"
        @mousedown.prevent
        @click="toggle().run()"
      >
        {{ name }}
      </button>
      <span class="grow" />
      <button v-if="stale?.length" class="caution" @click="updateAll">
        Update {{ stale.length }} {{ stale.length > 1 ? 'blocks' : 'block' }}
      </button>
      <span :class="reports.state === 'failed' ? 'caution' : 'muted'">{{
        { saved: 'Saved', saving: 'Saving…', failed: 'Not saved yet: trying again' }[reports.state]
      }}</span>
    </div>
    <div class="scroll">
      <article>
        <input
          v-model="title"
          aria-label="Title"
          maxlength="300"
          :readonly="report === undefined"
          @input="changed()"
          @keydown.enter.prevent="editor.commands.focus('start')"
        />
        <EditorContent :editor="editor" />
      </article>
    </div>
  </section>
</template>

<style scoped>
.sheet {
  display: flex;
  flex: 1;
  flex-direction: column;
  min-height: 0;
  padding: 0;
}
.bar {
  gap: 2px;
  min-height: 40px;
  padding: 4px 14px 4px 10px;
  border-bottom: 1px solid var(--line);
  font-size: 12px;
}
.bar .caution {
  margin-right: 10px;
  padding: 3px 10px;
}
.bar [aria-pressed='true'] {
  background: var(--wash);
  color: var(--ink);
}
.scroll {
  overflow-y: auto;
}
article {
  max-width: 740px;
  margin: 0 auto;
  padding: 28px 30px 120px;
  font-size: 14px;
  line-height: 1.6;
}
input {
  width: 100%;
  padding: 0 0 8px;
  border: 0;
  outline: 0;
  font-size: 26px;
  font-weight: 650;
}
:deep(.tiptap) {
  min-height: 240px;
  outline: 0;
}
:deep(.tiptap > p) {
  margin-bottom: 8px;
}
:deep(.tiptap > p:last-child:has(> br:only-child))::before {
  float: left;
  height: 0;
  color: var(--muted);
  content: 'Write here. “+ Report” in any view adds its chart, table or quotation.';
}
:deep(.tiptap > p:not(:last-child):has(> br:only-child)) {
  border-bottom: 1px dashed var(--line);
}
:deep(h2) {
  margin: 14px 0 4px;
  font-size: 18px;
}
:deep(h3) {
  margin: 10px 0 2px;
  font-size: 14px;
}
:deep(blockquote) {
  margin: 6px 0 10px;
  padding-left: 14px;
  border-left: 3px solid var(--line);
}
</style>
