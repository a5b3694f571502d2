import { z } from 'zod'
import { attribute } from '../pipeline/premium/attribution'
import { conceptIndices, type ConceptResult } from '../pipeline/steps/concepts'
import { readFits, type ForecastResult } from '../pipeline/steps/forecast'
import { leadingModel, variancesOf } from '../pipeline/steps/portfolio'
import { equityWeight } from '../premium/portfolio'
import { readArticles } from '../project/articles'
import { readLexicon } from '../project/datasets'
import { resultValue } from '../project/results'
import { MONTH_PATTERN, monthOf } from '../stats/periods'
import { createConceptScorer } from '../text/concepts'
import { contentOf } from '../text/words'
import { command } from './command'
import { trialMandate, trialTerms } from './portfolio'

const month = z.string().regex(MONTH_PATTERN)

/** A month's weight and forecast, and why they differ from those of the month before. */
export const allocation = command(
  z.object({ month, terms: trialTerms }),
  async ({ project }, { month, terms }) => {
    const result = await resultValue<ForecastResult>(project, 'forecast')
    const t = result?.months.findIndex((one) => one.month === month) ?? -1
    if (!result || t < 0) return undefined
    const before = Math.max(0, t - 1)
    const mandate = await trialMandate(project, terms)
    const variances = variancesOf(result, mandate)
    const forecastAt = (at: number) => result.months[at].forecasts[leadingModel(result)]!
    const weightAt = (forecast: number, variance: number) =>
      equityWeight(forecastAt(forecast), variances[variance], mandate)

    const fits = await readFits(project)
    const [now, then] = fits.length ? [t, before].map((at) => attribute(result, fits, at)) : []
    return {
      forecast: { value: forecastAt(t), change: forecastAt(t) - forecastAt(before) },
      weight: {
        value: weightAt(t, t),
        byForecast: weightAt(t, before) - weightAt(before, before),
        byVariance: weightAt(t, t) - weightAt(t, before),
        atBound: [mandate.minWeight, mandate.maxWeight].includes(weightAt(t, t)),
      },
      base: now && { value: now.base, change: now.base - then.base },
      parts: result.predictors.map(({ name }, j) => ({
        name,
        value: now.parts[j],
        change: now.parts[j] - then.parts[j],
      })),
    }
  },
)

const MAX_PASSAGES = 60

/** The mentions of a concept in a month, those that moved its index most first. */
export const passages = command(
  z.object({ month, concept: z.string() }),
  async ({ project }, { month, concept }) => {
    const scored = await resultValue<ConceptResult>(project, 'concepts')
    const lexicon = scored && (await readLexicon(project, scored.lexicon))
    if (!scored || !lexicon) return undefined
    const scorer = createConceptScorer([concept], lexicon, scored.window)
    const articles = await readArticles(project, { month: monthOf(month), sources: scored.sources })
    const found = articles.flatMap((article) => {
      const { id, date, title } = article
      return scorer
        .passages(contentOf(article), 0)
        .map((passage) => ({ id, date, title, ...passage }))
    })
    found.sort((a, b) => Math.abs(b.score) - Math.abs(a.score))
    const indices = conceptIndices(scored, 'sentiment').map(
      (row) => row[scored.concepts.indexOf(concept)],
    )
    const at = monthOf(month) - scored.first
    return {
      index: indices[at],
      indexBefore: indices[at - 1] as number | undefined,
      count: found.length,
      lexicon: lexicon.name,
      passages: found.slice(0, MAX_PASSAGES),
    }
  },
)
