import { z } from 'zod'

import { splitOf } from '../pipeline/narration/narrative'
import { priorsOf } from '../pipeline/narration/priors'

import type { PolicyResult, PresetComparison } from '../pipeline/steps/policy'
import { classesBy, narrativeBy, spanStory, strengthBy } from '../pipeline/narration/story'
import { requireArticle } from '../project/articles'
import { storePrior } from '../project/priors'
import type { Project } from '../project/project'
import { resultValue } from '../project/results'
import { RULES, scoredArticles, type RuleName, type ScoredArticle } from '../project/scores'
import { parseQuarter, quarterName, quarterOf } from '../stats/periods'

import { wordsOf } from '../text/words'
import { command } from './command'

const rule = z.enum(RULES)
const quarter = z.string().transform((name) => parseQuarter(name.trim().toUpperCase()))
const span = z
  .object({ from: quarter, to: quarter })
  .refine(({ from, to }) => from <= to, 'The span ends before it starts.')

async function describer(project: Project, name: RuleName) {
  const classes = (await classesBy(project, name))!
  return ({ components, ...article }: ScoredArticle) => ({
    ...article,
    class: classes[article.class],
    /** The quarter's real-time split, had this article been chosen. */
    split: components && splitOf(components, classes),
  })
}

export const narrative = command(rule, ({ project }, name) => narrativeBy(project, name))

export const quarterArticles = command(
  z.object({ quarter, rule, search: z.string().max(500), limit: z.int().positive() }),
  async ({ project }, { quarter, rule, search, limit }) => {
    const match = wordsOf(search)
      .map((word) => `"${word}"*`)
      .join(' ')
    return (
      await scoredArticles(
        project,
        rule,
        { from: quarter, to: quarter },
        { match, limit, order: 'best' },
      )
    ).map(await describer(project, rule))
  },
)

/** An article's split beside that of its quarter's chosen one. */
export const whatIf = command(
  z.object({ id: z.string(), rule }),
  async ({ project }, { id, rule }) => {
    const article = await requireArticle(project, id)
    const selection = { from: quarterOf(article.date), to: quarterOf(article.date) }
    const [tried] = await scoredArticles(project, rule, selection, { id, order: 'best' })
    if (!tried?.components)
      throw new Error(
        `${id} has not been weighed. Run the ${rule === 'policy' ? rule : 'narrate'} step, and check that it is not left out.`,
      )
    const [chosen] = await scoredArticles(project, rule, selection, { limit: 1, order: 'best' })
    const described = await describer(project, rule)
    return {
      quarter: quarterName(selection.from),
      chosen: described(chosen),
      tried: described(tried),
    }
  },
)

export const story = command(span, ({ project }, { from, to }) => spanStory(project, [from, to]))

/** The span's articles that use any of a word's forms, the most probable first. */
export const wordArticles = command(
  span.and(z.object({ forms: z.array(z.string()).min(1) })),
  async ({ project }, { forms, ...selection }) => {
    const match = forms.map((form) => `"${wordsOf(form).join(' ')}"`).join(' OR ')
    return (
      await scoredArticles(project, 'policy', selection, { match, limit: 200, order: 'best' })
    ).map(({ key }) => key)
  },
)

export const strength = command(rule, ({ project }, name) => strengthBy(project, name))

export const learning = command(z.void(), async ({ project }) => ({
  policy: (await resultValue<PolicyResult>(project, 'policy'))?.policy,
  versions: await resultValue<PresetComparison[]>(project, 'reward-versions'),
}))

export const priors = command(z.void(), ({ project }) => priorsOf(project))

/** Pins an article or sets a text. With neither, the quarter's prior is removed. Says if it is unused. */
export const setPrior = command(
  z.object({
    quarter,
    id: z.string().optional(),
    text: z
      .string()
      .max(20_000)
      .refine((text) => wordsOf(text).length > 0, 'A prior needs some words.')
      .optional(),
  }),
  async ({ project }, { quarter, id, text }) => {
    const article = id === undefined ? undefined : await requireArticle(project, id)
    await project.transaction(() =>
      storePrior(project, quarterName(quarter), { key: article?.key, text }),
    )
    const all = await priorsOf(project)
    return all.find((prior) => prior.quarter === quarterName(quarter))?.unused
  },
)
