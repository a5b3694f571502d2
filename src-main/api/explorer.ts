import { groups } from 'd3-array'
import { z } from 'zod'
import { sourceCoverage } from '../pipeline/corpus/coverage'
import {
  describeArticles,
  similarArticles,
  storedClasses,
  withheldArticles,
} from '../pipeline/corpus/explorer'
import { checkClass } from '../pipeline/labelling/label-methods'
import { plainSetting } from '../pipeline/settings/resolve'
import { unknownSource } from '../pipeline/corpus/sources'
import type { Duplicates } from '../pipeline/steps/duplicates'
import { articleById, requireArticle, articleCount } from '../project/articles'
import { readLexicon } from '../project/datasets'
import { readExclusions, setExcluded } from '../project/exclusions'
import { resultValue } from '../project/results'
import { remembered } from '../pipeline/memory'
import { lastImportTime } from '../project/imports'
import type { Project } from '../project/project'
import { keysByDate, searchArticles } from '../project/search'

import { marksIn } from '../text/marks'
import { parseSearch } from '../project/search-query'
import { command } from './command'

const query = z.string().max(1000, 'A search may have 1,000 characters.')
const date = z
  .string()
  .regex(/^\d{4}(-\d\d){0,2}$/, 'Write a date like 2008, 2008-09 or 2008-09-15.')
  .optional()
const sentiment = z.number('Sentiment is a number from -1 to 1.')

/** Each letter that is typed searches the same dates again. */
async function datedKeys(
  project: Project,
  { from, to, source, onlyExcluded }: Parameters<typeof keysByDate>[1],
) {
  const read = () => keysByDate(project, { from, to, source, onlyExcluded })
  const basis = [from, to, source, await articleCount(project), await lastImportTime(project)]
  return onlyExcluded ? read() : remembered(project, 'dated keys', basis, read)
}

export const search = command(
  z.object({
    query,
    from: date,
    to: date,
    source: z.string().optional(),
    class: z.string().optional(),
    sentiment: z.tuple([sentiment, sentiment]).optional(),
    onlyExcluded: z.boolean().optional(),
    order: z.enum(['newest', 'oldest']).default('newest'),
    limit: z.int('The limit must be a whole number.').positive(),
  }),
  async ({ project }, { query, limit, ...filters }) => {
    await checkClass(project, filters.class)
    const name = filters.class
    const stored = name === undefined ? undefined : await storedClasses(project)
    const parsed = parseSearch(query)
    // A search of punctuation alone finds nothing, not everything.
    const isHopeless = /[^\s"“”*()-]/.test(query) && !/[\p{L}\p{N}]/u.test(query)
    const keys = isHopeless
      ? []
      : await searchArticles(project, await datedKeys(project, filters), {
          ...filters,
          ...parsed,
          class: stored && {
            labels: stored.labels.indexOf(name!),
            scores: stored.scores.indexOf(name!),
          },
          withheld: [...(await withheldArticles(project))],
        })
    return { count: keys.length, keys: Int32Array.from(keys.slice(0, limit)) }
  },
)

export const articleList = command(
  z.object({ keys: z.array(z.int()), query: query.default('') }),
  ({ project }, { keys, query }) => describeArticles(project, keys, parseSearch(query).wanted),
)

/** An article to read, with its concepts and the tone words of sentiment or of the premium's word list. */
export const article = command(
  z.object({ id: z.string(), tone: z.enum(['sentiment', 'lexicon']) }),
  async ({ project }, { id, tone }) => {
    const found = await articleById(project, id)
    if (!found) return undefined
    const lexicon = await readLexicon(project, await plainSetting(project, 'premium.lexicon'))
    const concepts = await plainSetting(project, 'premium.concepts')
    const marks = (text: string) =>
      marksIn(text, concepts, tone === 'lexicon' ? lexicon : undefined)
    const { keys, sources } = await readExclusions(project, found.key)
    return {
      ...found,
      excluded: { article: keys.has(found.key), source: sources.has(found.source) },
      lexicon: lexicon?.name,
      marks: { title: marks(found.title), text: marks(found.text) },
    }
  },
)

export const similar = command(
  z.object({ id: z.string(), limit: z.int().min(1).max(100) }),
  async ({ project }, { id, limit }) => {
    const found = await requireArticle(project, id)
    return describeArticles(project, await similarArticles(project, found, limit))
  },
)

export const sources = command(z.void(), ({ project }) => sourceCoverage(project))

const LISTED_GROUPS = 200

/** The originals with most copies first. */
export const duplicates = command(z.void(), async ({ project }) => {
  const found = await resultValue<Duplicates>(project, 'duplicates')
  if (!found) return undefined
  const { keys } = await readExclusions(project)
  const byOriginal = groups(found, ([, original]) => original)
  return {
    copies: found.length,
    originals: byOriginal.length,
    excluded: found.filter(([copy]) => keys.has(copy)).length,
    groups: byOriginal
      .sort(([, a], [, b]) => b.length - a.length)
      .slice(0, LISTED_GROUPS)
      .map(([original, copies]) => ({ original, copies: copies.map(([copy]) => copy) })),
  }
})

export const exclude = command(
  z.object({
    ids: z.array(z.string()).default([]),
    sources: z.array(z.string()).default([]),
    /** Every near-duplicate but the earliest. */
    copies: z.boolean().default(false),
    excluded: z.boolean(),
  }),
  async ({ project }, { ids, sources, copies, excluded }) => {
    const unknown = await unknownSource(project, sources, 'its name')
    if (unknown) throw new Error(unknown)
    const found = copies ? await resultValue<Duplicates>(project, 'duplicates') : []
    if (!found)
      throw new Error('Near-duplicates have not been looked for. Run the duplicates step.')
    const keys = found.map(([copy]) => copy)
    for (const id of ids) keys.push((await requireArticle(project, id)).key)
    await setExcluded(project, { keys, sources }, excluded)
    const now = await readExclusions(project)
    return { articles: now.keys.size, sources: now.sources.size }
  },
)
