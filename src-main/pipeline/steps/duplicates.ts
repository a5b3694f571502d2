import { hasArticles, readArticles } from '../../project/articles'
import { extentOf, monthlyCounts } from '../../project/tallies'
import { monthOf, type Month } from '../../stats/periods'
import { createDuplicateFinder } from '../../text/duplicates'
import { contentOf } from '../../text/words'
import { defineStep } from '../step'

/** Each copy's key, that of the earliest article that it repeats, and their similarity. */
export type Duplicates = [copy: number, original: number, similarity: number][]

// Excluded articles count too, or excluding the copies would put the list out of date.
const ALL = { withExcluded: true }

export const duplicatesStep = defineStep({
  title: 'Near-duplicates',
  version: 1,
  onRequest: true,
  needs: () => [],
  settings: ['duplicates.similarity', 'duplicates.months'],
  data: async ({ project }) => ({ 'the articles': (await extentOf(project, ALL)).checksum }),
  lacks: async ({ project }) =>
    (await hasArticles(project)) ? undefined : 'The project has no articles. Import some.',

  async run({ project, settings, activity }) {
    const finder = createDuplicateFinder<{ key: number; month: Month }>(
      settings['duplicates.similarity'],
    )
    const months = (await monthlyCounts(project, ALL)).map(({ month }) => monthOf(month))
    const progress = activity('Comparing articles')
    const value: Duplicates = []
    for (const [done, month] of months.entries()) {
      progress(done, months.length)
      finder.forget((old) => old.month < month - settings['duplicates.months'])
      for (const article of await readArticles(project, { ...ALL, month })) {
        const found = finder.add({ key: article.key, month }, contentOf(article))
        if (found) value.push([article.key, found.original.key, found.similarity])
      }
    }
    return { value }
  },
})
