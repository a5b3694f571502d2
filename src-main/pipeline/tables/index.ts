import { readArticles } from '../../project/articles'
import { allObservations } from '../../project/series'
import { tableOf } from '../../reports/table'
import { NARRATER_TABLES } from './narrater'
import { PREMIUM_TABLES } from './premium'
import type { TableSource } from './source'

export const TABLES = {
  articles: {
    build: async (project) =>
      tableOf(await readArticles(project), {
        id: (article) => article.id,
        date: (article) => article.date,
        source: (article) => article.source,
        title: (article) => article.title,
        text: (article) => article.text,
      }),
  },

  series: {
    build: async (project) =>
      tableOf(await allObservations(project), {
        series: (row) => row.name,
        period: (row) => row.period,
        value: (row) => row.value,
      }),
  },

  ...NARRATER_TABLES,
  ...PREMIUM_TABLES,
} satisfies Record<string, TableSource>

export type TableName = keyof typeof TABLES
export const TABLE_NAMES = Object.keys(TABLES) as TableName[]
