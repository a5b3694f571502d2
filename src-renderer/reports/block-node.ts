import { NodeSelection, Plugin, TextSelection } from '@tiptap/pm/state'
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
  // Typing on a selected block writes below it, and does not replace it.
  addProseMirrorPlugins: () => [
    new Plugin({
      props: {
        handleTextInput({ state, dispatch }, _from, _to, text) {
          const { selection, schema, tr } = state
          if (!(selection instanceof NodeSelection)) return false
          tr.insert(selection.to, schema.node('paragraph', null, schema.text(text)))
          dispatch(tr.setSelection(TextSelection.create(tr.doc, selection.to + 1 + text.length)))
          return true
        },
      },
    }),
  ],
  addNodeView: () => VueNodeViewRenderer(ReportBlock),
})
