import { settledClasses } from '../project/answers'
import type { Article } from '../project/articles'
import type { Project } from '../project/project'
import { CLASSES, classIndex } from '../text/classes'
import { fitClassifier, MIN_EXAMPLES, scarceClass, type Example } from '../text/classifier'
import { spaced, type Classified } from '../text/labels'
import { contentOf, openingWords } from '../text/words'

// What labelling and its preview share.

export const keywordText = (article: Article, tokens: number) =>
  spaced(openingWords(contentOf(article), tokens))

/** People's settled classes as indices, by article key, in a fixed random order. */
export async function peoplesClasses(project: Project): Promise<Map<number, number>> {
  const settled = [...(await settledClasses(project))]
  return new Map(settled.map(([key, name]) => [key, classIndex(name)]))
}

export function classifierLacks(examples: { class: number }[]): string | undefined {
  const scarce = scarceClass(examples, CLASSES.length)
  return scarce === undefined
    ? undefined
    : `The classifier needs ${MIN_EXAMPLES} training-period articles that people labelled ` +
        `${CLASSES[scarce]}. Label more in an audit, or change labels.method.`
}

export function examplesAmong(
  articles: { key: number }[],
  profiles: Float32Array[],
  people: Map<number, number>,
): (Example & { key: number })[] {
  const places = new Map(articles.map(({ key }, i) => [key, i]))
  return [...people]
    .filter(([key]) => places.has(key))
    .map(([key, index]) => ({ key, class: index, profile: profiles[places.get(key)!] }))
}

export function classifyByExamples(examples: Example[], profiles: Float32Array[]): Classified[] {
  return profiles.map(fitClassifier(examples, CLASSES.length))
}

export const countClasses = (labels: { class: number }[]) =>
  CLASSES.map((_, index) => labels.filter((label) => label.class === index).length)
