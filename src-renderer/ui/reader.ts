import { defineStore } from 'pinia'
import { ref, shallowRef } from 'vue'

/** The article that is open for reading, from whichever view. */
export const useReader = defineStore('reader', () => {
  const id = ref<string>()
  /** Key sentences, or what a search found. */
  const passages = shallowRef<string[]>([])
  const marking = ref<'sentiment' | 'lexicon' | 'none'>('sentiment')

  function read(article: string, found: string[] = []) {
    passages.value = found
    id.value = article
  }

  return { id, passages, marking, read }
})
