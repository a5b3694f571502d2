import { defineStore } from 'pinia'
import { shallowRef } from 'vue'
import type { Result } from '../../src-main/api/types'
import { host } from '../shell/host'

/** The article that is open for reading, from whichever view. */
export const useReader = defineStore('reader', () => {
  const article = shallowRef<Result<'article'>>()
  const keySentences = shallowRef<string[]>([])

  async function read(id: string, sentences: string[] = []) {
    keySentences.value = sentences
    article.value = await host.query('article', id)
  }
  return { article, keySentences, read }
})
