import { useDebounceFn } from '@vueuse/core'
import { computed, onUnmounted, reactive, ref } from 'vue'
import type { ClassName, Result } from '../../src-main/api/types'
import { host } from '../shell/host'
import { useNotices } from '../shell/notices'
import { useProject } from '../shell/project'

type Item = Result<'workbench'>['items'][number]

const REFRESH_AFTER_MS = 1500

/** One auditor's way through a sample. An article leaves the screen only once its answer is on disk. */
export function useSession(audit: string) {
  const project = useProject()
  const notices = useNotices()
  const auditor = ref<string>()
  const items = ref<Item[]>([])
  const history = ref<{ item: Item; before: Item['answer'] }[]>([])
  const revisiting = ref<Item[]>([])
  const draft = reactive({ tone: null as number | null, note: '' })

  const current = computed(() => revisiting.value[0] ?? items.value.find(({ answer }) => !answer))
  const skipped = computed(() => items.value.filter(({ answer }) => answer?.class === null))
  const startDraft = (from = current.value?.answer) =>
    Object.assign(draft, { tone: from?.tone ?? null, note: from?.note ?? '' })

  // Keys that come faster than the disk take their turns.
  let queue = Promise.resolve()
  const inTurn = (work: () => Promise<void>) =>
    void (queue = queue.then(work).catch((error: Error) => notices.fail(error.message)))

  // The project's status is too slow to ask for at every key.
  let isBehind = false
  const catchUp = () => isBehind && ((isBehind = false), project.refresh())
  const catchUpSoon = useDebounceFn(catchUp, REFRESH_AFTER_MS)
  onUnmounted(() => inTurn(async () => void (await catchUp())))

  async function store(item: Item, answer: Item['answer']) {
    await host.query('answer', { id: item.id, answer: answer && { ...answer } })
    item.answer = answer
    isBehind = true
    void catchUpSoon()
  }

  return {
    ...{ auditor, items, history, draft, current, skipped },

    load: () =>
      inTurn(async () => {
        const loaded = await host.query('workbench', audit)
        const shown = current.value?.id
        auditor.value = loaded.auditor
        items.value = loaded.items
        revisiting.value = []
        history.value = items.value
          .filter(({ answer }) => answer)
          .sort((a, b) => a.order! - b.order!)
          .map((item) => ({ item, before: undefined }))
        if (current.value?.id !== shown) startDraft()
      }),

    give: (name: ClassName | null) =>
      inTurn(async () => {
        const item = current.value
        if (!item) return
        const before = item.answer
        await store(item, { class: name, ...draft })
        history.value.push({ item, before })
        revisiting.value = revisiting.value.filter((other) => other !== item)
        startDraft()
      }),

    rate: (tone: number) =>
      inTurn(async () => void (draft.tone = draft.tone === tone ? null : tone)),

    undo: () =>
      inTurn(async () => {
        const last = history.value.at(-1)
        if (!last) return
        const undone = last.item.answer
        await store(last.item, last.before)
        history.value.pop()
        revisiting.value.unshift(last.item)
        startDraft(undone)
      }),

    revisitSkipped() {
      revisiting.value = [...skipped.value]
      startDraft()
    },
  }
}
