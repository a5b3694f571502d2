import { assess, logPolicy } from '../../narrater/policy'
import {
  drawSlate,
  learnPolicy,
  type LearnedPolicy,
  type Learning,
  type Slate,
} from '../../narrater/policy-learning'
import { presetWeights, rouge, type Preset } from '../../narrater/reward'
import type { ArticleHead } from '../../project/articles'
import { readQuarterRecords } from '../../project/quarters'
import { scoredArticles } from '../../project/scores'
import { ranking } from '../../stats/arrays'
import { quarterName, type Quarter } from '../../stats/periods'
import { randomStream } from '../../stats/random'
import { weighTerms } from '../../text/cloud'
import type { Language } from '../../text/languages'
import { createTermFinder, stopWordsOf } from '../../text/terms'
import { wordsOf } from '../../text/words'
import { distinctBest, narrateBy, type Weighed } from './narration'
import type { Narrated, PolicyExtra } from './narrative'
import { narrativePriors } from './priors'
import type { Stage } from './stage'
import { digestOf, type Running } from '../step'
import type { PolicyKeys, PolicyResult } from '../steps/policy'

type Context = Running<PolicyKeys>

/** Learns a policy, unless `earlier` was learned from the same things, and narrates by it. */
export async function runPolicy(
  context: Context,
  stage: Stage,
  { preset, version, earlier }: { preset: Preset; version: number; earlier?: PolicyResult },
) {
  const { project, settings } = context
  const options = learningOptions(context, preset)
  const priors = (await narrativePriors(project, settings)).filter(({ unused }) => !unused)
  // Unscaled, as in the paper, ROUGE counts every word.
  const stopWords = options.isScaled ? stopWordsOf(settings.language) : new Set()
  const telling = (text: string) => wordsOf(text).filter((word) => !stopWords.has(word))
  async function likenesses(quarter: Quarter, articles: ArticleHead[]) {
    const prior = options.weights.prior
      ? priors.find((one) => one.quarter === quarterName(quarter))
      : undefined
    if (!prior) return undefined
    const reference = telling(prior.text)
    return (await stage.inFull(articles)).map(({ title, text }) =>
      rouge(telling(`${title} ${text}`), reference),
    )
  }

  const training = await readQuarterRecords<Narrated>(project, 'greedy', [
    0,
    settings['narrater.trainEnd']!,
  ])
  if (!training.some(({ value }) => value.news))
    throw new Error(
      'The policy has nothing to learn from: no narrated training quarter has articles.',
    )
  const learnedFrom = digestOf([
    version,
    training.at(-1)!.digest,
    options,
    priors,
    settings.seed,
    settings['policy.slate'],
    settings.language,
  ])

  async function learn(): Promise<LearnedPolicy> {
    const slates: (Slate | undefined)[] = []
    const progress = context.activity('Drawing slates')
    for (const { quarter, value } of training) {
      progress(slates.length, training.length)
      const articles = await stage.headsOf(quarter)
      const scores = await scoredArticles(
        project,
        'greedy',
        { from: quarter, to: quarter },
        { order: 'date' },
      )
      const prior = await likenesses(quarter, articles)
      const drawn = drawSlate(
        scores.map(({ reward }) => reward),
        prior,
        settings['policy.slate'],
        randomStream(settings.seed, 'slate', quarter),
      )
      slates.push(
        value.news && {
          vectors: await stage.vectorsOf(drawn.map((i) => articles[i])),
          salience: drawn.map((i) => scores[i].salience!),
          prior: prior && drawn.map((i) => prior[i]),
          meanSentiment: value.news.meanSentiment,
        },
      )
    }
    return learnPolicy(stage.timeline, slates, options, context.activity('Learning the policy'))
  }

  const policy = earlier?.learnedFrom === learnedFrom ? earlier.policy : await learn()
  const { narrative, store } = await narrateBy<PolicyExtra>(context, stage, {
    name: 'policy',
    basis: [learnedFrom, policy.theta],
    activity: 'Narrating by the policy',
    async choose(weighed) {
      const { features, rewards } = assess(
        { ...weighed.choice, prior: await likenesses(weighed.quarter, weighed.articles) },
        options,
      )
      const probabilities = logPolicy(features, policy.theta, options.sharpness).map(Math.exp)
      return {
        rewards,
        probabilities,
        extra: await wordsAndSentences(weighed, probabilities, settings.language),
      }
    },
  })
  return { value: { learnedFrom, policy, narrative }, store }
}

function learningOptions({ settings }: Context, preset: Preset): Learning {
  const weights = {
    fit: settings['reward.fit'],
    consensus: settings['reward.consensus'],
    salience: settings['reward.salience'],
    fundamental: settings['policy.fundamental'],
    prior: settings['policy.prior'],
    persistence: settings['policy.persistence'],
  }
  return {
    weights: presetWeights(weights, preset),
    isScaled: settings['policy.scaled'],
    seesTerms: settings['policy.seesTerms'],
    sharpness: settings['policy.sharpness'],
    klWeight: settings['policy.klWeight'],
    entropyWeight: settings['policy.entropyWeight'],
    steps: settings['policy.steps'],
    refresh: settings['policy.refresh'],
    rate: settings['policy.learningRate'],
    horizon: settings['policy.horizon'],
    discount: settings['policy.discount'],
    targetTemperature: settings['policy.targetTemperature'],
  }
}

// Enough to hold nearly all of the probability: a headline is read fast, and a summary slowly.
const READ = { headlines: 400, texts: 60 }
const KEPT = { words: 120, sentences: 8 }

async function wordsAndSentences(
  weighed: Weighed,
  probabilities: number[],
  language: Language,
): Promise<PolicyExtra> {
  const { news } = weighed
  const findTerms = createTermFinder(language)
  const order = ranking(probabilities).slice(0, READ.headlines)
  const summaries = new Map(
    (await weighed.read(order)).flatMap((article, place) =>
      place < READ.texts || !article.text
        ? [[order[place], { title: article.title, ...news.summarise(article) }] as const]
        : [],
    ),
  )
  const found = [...summaries].map(([i, { title, lead, sentences }]) => ({
    probability: probabilities[i],
    terms: (lead === title ? [news.newsIn(lead)] : sentences).flatMap(findTerms),
  }))
  const best = await distinctBest(weighed, [...summaries.keys()], KEPT.sentences)
  return {
    cloud: weighTerms(found, news.novelty).slice(0, KEPT.words),
    sentences: best.flatMap(([i, { id, date }]) => {
      const { lead, sentences } = summaries.get(i)!
      return [...new Set([lead, ...sentences])].map((sentence) => ({
        id,
        date,
        sentence,
        probability: probabilities[i],
      }))
    }),
  }
}
