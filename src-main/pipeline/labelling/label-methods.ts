import { settledClasses } from '../../project/answers'
import type { Article } from '../../project/articles'
import type { Project } from '../../project/project'
import { resultPart } from '../../project/results'
import { MIN_EXAMPLES, scarceClass, type Example } from '../../text/classifier'
import { spaced } from '../../text/labels'
import { contentOf, openingWords } from '../../text/words'
import { plainSetting } from '../settings/resolve'

// What labelling, its preview and the audits share.

export const keywordText = (article: Article, tokens: number) =>
  spaced(openingWords(contentOf(article), tokens))

/** The classes of the stored labels or, until there are any, of the settings. */
export async function labelClasses(project: Project): Promise<string[]> {
  const labelled = await resultPart<string[]>(project, 'label', 'classes')
  return (
    labelled ?? [...(await plainSetting(project, 'macro.shocks')).map(({ name }) => name), 'noise']
  )
}

/** People's settled classes as indices, by article key, in a fixed random order. Any of a former shock wait unused. */
export async function peoplesClasses(
  project: Project,
  classes: string[],
): Promise<Map<number, number>> {
  const settled = [...(await settledClasses(project))].filter(([, name]) => classes.includes(name))
  return new Map(settled.map(([key, name]) => [key, classes.indexOf(name)]))
}

export function classifierLacks(
  examples: { class: number }[],
  classes: string[],
): string | undefined {
  const scarce = scarceClass(examples, classes.length)
  return scarce === undefined
    ? undefined
    : `The classifier needs ${MIN_EXAMPLES} training-period articles that people labelled ` +
        `${classes[scarce]}. Label more in an audit, or change labels.method.`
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

export const countClasses = (labels: { class: number }[], classes: string[]) =>
  classes.map((_, index) => labels.filter((label) => label.class === index).length)

export async function checkClass(project: Project, name?: string | null): Promise<void> {
  const classes = await labelClasses(project)
  if (typeof name === 'string' && !classes.includes(name))
    throw new Error(`The class must be one of ${classes.join(', ')}.`)
}
