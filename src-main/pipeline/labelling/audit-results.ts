import { groups } from 'd3-array'
import { mean } from 'simple-statistics'
import { cohenKappa, krippendorffAlpha } from '../../audit/agreement'
import { crossValidateChoice, outOfFold } from '../../audit/cross-validation'
import { corpusScores, sampleScores } from '../../audit/scores'
import { readAnswers, readVerdicts } from '../../project/answers'
import { readTrials, type Audit, type Trial } from '../../project/audits'
import { readLabelled } from '../../project/labels'
import { readModels } from '../../project/models'
import type { Project } from '../../project/project'
import { resultPart, resultValue } from '../../project/results'
import { scoredClasses } from '../../project/scores'
import { rankCorrelation } from '../../stats/moments'

import { fitClassifier, type Example } from '../../text/classifier'
import { classifierLacks, examplesAmong, labelClasses, peoplesClasses } from './label-methods'
import { RULE_METHODS, ruleName, type RuleMethod, type Rules } from './label-rules'
import type { LabelResult } from '../steps/label'

export type LabellerName = RuleMethod | 'classifier' | 'narrater'

/** A labeller's classes by article key. */
export interface Predictions {
  labeller: LabellerName
  classes: Map<number, number>
  crossValidated: boolean
}

/** A rule's classes on an audit. They are cross-validated unless the rule is older than its answers. */
export function rulePredictions(
  { items }: Audit,
  trials: Trial[],
  people: Map<number, number>,
  [method, rules]: [RuleMethod, Rules],
): Predictions | undefined {
  const tried = trials.filter((trial) => trial.method === method)
  const chosen = tried.find(({ rule }) => rule === ruleName(rules, method))
  if (!chosen) return undefined
  const places = [...items.keys()].filter((i) => chosen.classes[i] && people.has(items[i].article))
  const classesOf = (trial: Trial) =>
    places.map((i) => rules.classes.indexOf(trial.classes[i] ?? chosen.classes[i]!))
  const truth = places.map((i) => people.get(items[i].article)!)
  const crossValidated = chosen !== tried[0]
  const classes = crossValidated
    ? crossValidateChoice(truth, classesOf(chosen), tried.map(classesOf))
    : classesOf(chosen)
  const byKey = places.map((i, place) => [items[i].article, classes[place]] as const)
  return { labeller: method, classes: new Map(byKey), crossValidated }
}

export function classifierPredictions(
  examples: (Example & { key: number })[],
  names: string[],
): Predictions | undefined {
  if (classifierLacks(examples, names)) return undefined
  const byKey = outOfFold(examples, (training) => {
    const classify = fitClassifier(training, names.length)
    return ({ key, profile }) => [key, classify(profile).class] as const
  })
  return { labeller: 'classifier', classes: new Map(byKey), crossValidated: true }
}

export function scorePredictions(
  { items, populations }: Audit,
  people: Map<number, number>,
  { classes, ...about }: Predictions,
  names: string[],
) {
  const cases = items
    .filter(({ article }) => people.has(article) && classes.has(article))
    .map(({ article, stratum }) => {
      return { article, stratum, truth: people.get(article)!, predicted: classes.get(article)! }
    })
  return {
    ...about,
    cases,
    kappa: cohenKappa(cases.map(({ truth, predicted }) => [truth, predicted])),
    sampled: sampleScores(cases, names.length),
    reweighted: corpusScores(cases, names.length, populations),
  }
}

/** Every labeller that the project has, against people's settled classes. */
export async function labellerScores(project: Project, audit: Audit) {
  const names = await labelClasses(project)
  const people = await peoplesClasses(project, names)
  const labelled = await resultValue<LabelResult>(project, 'label')
  const trials = await readTrials(project, audit.name)
  const known = labelled?.embedding ? await readLabelled(project, [...people.keys()]) : []
  const profiles = known.map(({ profile }) => profile)
  const isComparable =
    (await resultPart<string[]>(project, 'narrate', 'classes'))?.join() === names.join()
  const taught = new Set((await readModels(project)).flatMap((model) => model.taught))
  const untaught = audit.items.map(({ article }) => article).filter((key) => !taught.has(key))
  const predictions = [
    ...RULE_METHODS.map(
      (method) =>
        labelled?.rules && rulePredictions(audit, trials, people, [method, labelled.rules]),
    ),
    classifierPredictions(examplesAmong(known, profiles, people), names),
    isComparable && {
      labeller: 'narrater' as const,
      classes: await scoredClasses(project, untaught),
      crossValidated: false,
    },
  ]
  return predictions.flatMap((one) => (one ? scorePredictions(audit, people, one, names) : []))
}

/** The audit's articles that have answers, with any verdict. */
export async function answeredItems(project: Project, { items }: Audit) {
  const classed = (await readAnswers(project)).filter((answer) => answer.class !== null)
  const answers = new Map(groups(classed, ({ article }) => article))
  const verdicts = new Map((await readVerdicts(project)).map((one) => [one.article, one]))
  return items
    .filter(({ article }) => answers.has(article))
    .map(({ article }) => ({
      article,
      answers: answers.get(article)!,
      verdict: verdicts.get(article),
      disputed: new Set(answers.get(article)!.map((answer) => answer.class)).size > 1,
    }))
}

/** How well the auditors agree with each other, and their tone with automatic sentiment. */
export async function auditorAgreement(project: Project, audit: Audit) {
  const items = await answeredItems(project, audit)
  const auditors = groups(
    items.flatMap(({ answers }) => answers),
    ({ auditor }) => auditor.toLowerCase(),
  ).map(([, answers]) => ({
    name: answers[0].auditor,
    classes: new Map(answers.map((answer) => [answer.article, answer.class])),
  }))
  const pairs = auditors.flatMap((first, i) =>
    auditors.slice(i + 1).map((second) => {
      const both = [...first.classes]
        .filter(([article]) => second.classes.has(article))
        .map(([article, own]) => [own, second.classes.get(article)] as [unknown, unknown])
      return {
        auditors: `${first.name} and ${second.name}`,
        articles: both.length,
        agreement: both.length ? both.filter(([a, b]) => a === b).length / both.length : null,
        kappa: cohenKappa(both),
      }
    }),
  )
  const labels = await readLabelled(
    project,
    items.map(({ article }) => article),
  )
  const tones = labels.flatMap(({ key, sentiment }) => {
    const ratings = items
      .find(({ article }) => article === key)!
      .answers.flatMap(({ tone }) => tone ?? [])
    return ratings.length ? { key, sentiment, tone: mean(ratings) } : []
  })
  return {
    auditors: auditors.map(({ name, classes }) => ({ name, answers: classes.size })),
    pairs,
    alpha: krippendorffAlpha(items.map(({ answers }) => answers.map((answer) => answer.class))),
    tones,
    toneCorrelation: rankCorrelation(
      tones.map(({ tone }) => tone),
      tones.map(({ sentiment }) => sentiment),
    ),
  }
}
