import { articlesByKey, readArticles } from '../../project/articles'
import { readExclusions } from '../../project/exclusions'
import { resultValue } from '../../project/results'
import { tableOf, type TableSource } from './source'
import { sourceCoverage } from '../corpus/coverage'
import type { Duplicates } from '../steps/duplicates'

export const CORPUS_TABLES = {
  articles: {
    async build(project) {
      const { keys, sources } = await readExclusions(project)
      return tableOf(await readArticles(project, { withExcluded: true }), {
        id: (article) => article.id,
        date: (article) => article.date,
        source: (article) => article.source,
        title: (article) => article.title,
        text: (article) => article.text,
        excluded: (article) => keys.has(article.key) || sources.has(article.source),
      })
    },
  },

  sources: {
    build: async (project) =>
      tableOf((await sourceCoverage(project)).sources, {
        source: (row) => row.source,
        articles: (row) => row.total,
        annual_mean: (row) => row.annualMean,
        annual_sd: (row) => row.annualSd,
        annual_min: (row) => row.annualMin,
        annual_max: (row) => row.annualMax,
        share_pct: (row) => 100 * row.share,
        excluded: (row) => row.excluded,
      }),
  },

  coverage: {
    async build(project) {
      const { months, sources } = await sourceCoverage(project)
      return {
        columns: ['month', 'source', 'articles'],
        rows: months.flatMap((month, t) =>
          sources.map(({ source, monthly }) => [month, source, monthly[t]]),
        ),
      }
    },
  },

  duplicates: {
    step: 'duplicates',
    async build(project) {
      const found = (await resultValue<Duplicates>(project, 'duplicates'))!
      const copies = await articlesByKey(
        project,
        found.map(([copy]) => copy),
      )
      const originals = await articlesByKey(
        project,
        found.map(([, original]) => original),
      )
      return tableOf([...found.keys()], {
        id: (i) => copies[i].id,
        date: (i) => copies[i].date,
        title: (i) => copies[i].title,
        original_id: (i) => originals[i].id,
        original_date: (i) => originals[i].date,
        similarity: (i) => found[i][2],
      })
    },
  },
} satisfies Record<string, TableSource>
