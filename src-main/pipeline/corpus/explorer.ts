import { rollups } from 'd3-array'
import { withheldFrom } from '../../project/answers'
import { articleCount, type StoredArticle } from '../../project/articles'
import type { Project } from '../../project/project'
import { resultPart } from '../../project/results'
import {
  articleFrequencies,
  bestMatches,
  HIT_END,
  HIT_START,
  listArticles,
} from '../../project/search'

import { contentOf, wordsOf } from '../../text/words'
import { labelClasses } from '../labelling/label-methods'
import { plainSetting } from '../settings/resolve'

const CONTEXT = 140
const HIT = new RegExp(`${HIT_START}([^${HIT_END}]*)${HIT_END}`, 'g')
const unmarked = (text: string) => text.replace(HIT, '$1')
const flat = (text: string) => unmarked(text).replace(/\s+/g, ' ')

export async function withheldArticles(project: Project): Promise<Set<number>> {
  return withheldFrom(project, await plainSetting(project, 'audit.auditor'))
}

/** They differ between a change of the shocks and the next narration. */
export async function storedClasses(project: Project) {
  return {
    labels: await labelClasses(project),
    scores: (await resultPart<string[]>(project, 'narrate', 'classes')) ?? [],
  }
}

/** Articles as a list shows them: each with its first match in context, and none with a withheld label. */
export async function describeArticles(project: Project, keys: number[], wanted = '') {
  const withheld = await withheldArticles(project)
  const { labels, scores } = await storedClasses(project)
  return (await listArticles(project, keys, wanted)).map((article) => {
    const { key, id, date, source, title, text, labeller, sentiment } = article
    const within = [text, title].find((part) => part.includes(HIT_START)) ?? contentOf(article)
    const [first] = within.matchAll(HIT)
    const isShown = labeller && !withheld.has(key)
    return {
      ...{ key, id, date, source, title: unmarked(title), excluded: Boolean(article.excluded) },
      label: isShown
        ? {
            class: (labeller === 'narrater' ? scores : labels)[article.class!],
            sentiment: sentiment!,
            labeller,
          }
        : undefined,
      hits: [...new Set(Array.from(`${title} ${text}`.matchAll(HIT), ([, hit]) => hit))],
      before: first ? flat(within.slice(0, first.index)).slice(-CONTEXT) : '',
      hit: first ? flat(first[1]) : '',
      after: flat(within.slice(first ? first.index + first[0].length : 0)).slice(0, 2 * CONTEXT),
    }
  })
}

const CONSIDERED_WORDS = 80
const TELLING_WORDS = 32
const COMMON_SHARE = 0.1
// Ranking costs time for each article that has one of the words.
const MOST_USES = { word: 5000, all: 25_000 }

/** The articles that share most of this one's rare words. It needs no model, so any article has some. */
export async function similarArticles(project: Project, article: StoredArticle, limit: number) {
  const counts = rollups(
    wordsOf(`${article.title} ${article.text}`).filter(
      (word) => word.length > 2 && !/^\d/.test(word),
    ),
    (uses) => uses.length,
    (word) => word,
  )
    .sort(([a, m], [b, n]) => n * b.length - m * a.length)
    .slice(0, CONSIDERED_WORDS)
  const total = await articleCount(project)
  const frequencies = await articleFrequencies(
    project,
    counts.map(([word]) => word),
    MOST_USES.word + 1,
  )
  const shared = counts
    .map(([word, count], i) => {
      const others = frequencies[i] - 1
      return { word, others, weight: (1 + Math.log(count)) * Math.log(total / others) }
    })
    .filter(({ others }) => others > 0 && others < MOST_USES.word)
    .sort((a, b) => b.weight - a.weight)
  // Ranking by a common word costs much and says little.
  const telling = shared.filter(({ others }, i) => i < 3 || others < COMMON_SHARE * total)
  let uses = 0
  const words = telling
    .slice(0, TELLING_WORDS)
    .flatMap(({ word, others }) => ((uses += others) < MOST_USES.all ? word : []))
  const keys = words.length ? await bestMatches(project, words, limit + 1) : []
  return keys.filter((key) => key !== article.key).slice(0, limit)
}
