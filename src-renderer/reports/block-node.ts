import { Node, VueNodeViewRenderer } from '@tiptap/vue-3'
import ReportBlock from './ReportBlock.vue'

/** A frozen figure in the text. It holds only its key, so that typing never copies its values. */
export const BlockNode = Node.create({
  name: 'frozen',
  group: 'block',
  atom: true,
  draggable: true,
  addAttributes: () => ({
    key: {
      parseHTML: (element) => element.dataset.block,
      renderHTML: ({ key }) => ({ 'data-block': key }),
    },
  }),
  parseHTML: () => [{ tag: 'div[data-block]' }],
  renderHTML: ({ HTMLAttributes }) => ['div', HTMLAttributes],
  addNodeView: () => VueNodeViewRenderer(ReportBlock),
})
