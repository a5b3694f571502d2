import { readAnswers } from '../../project/answers'
import { forgetTrials, readAudits, storeTrial, type Audit } from '../../project/audits'
import type { Project } from '../../project/project'

import type { Settings } from '../settings/list'

// The two rules that a person can edit, and the record of which were tried against each audit.

export const RULE_SETTINGS = [
  'labels.model',
  'labels.precision',
  'narrater.tokens',
  'labels.percentile',
  'the classes',
  'the anchors',
  'the keywords',
] as const

export const tunableSettings = (classes: string[]) => [
  'labels.percentile',
  ...classes.slice(0, -1).flatMap((name) => [`labels.${name}`, `labels.${name}Keywords`]),
]

export const RULE_METHODS = ['embedding', 'keywords'] as const
export type RuleMethod = (typeof RULE_METHODS)[number]

export function rulesOf(settings: Pick<Settings, (typeof RULE_SETTINGS)[number]>) {
  const tokens = settings['narrater.tokens']
  return {
    classes: settings['the classes'],
    embedding: {
      model: settings['labels.model'],
      quantised: settings['labels.precision'] === 'int8',
      tokens,
      anchors: settings['the anchors'],
      percentile: settings['labels.percentile'],
    },
    keywords: {
      tokens,
      lists: settings['the keywords'],
    },
  }
}

export type Rules = ReturnType<typeof rulesOf>

export const ruleName = (rules: Rules, method: RuleMethod) =>
  JSON.stringify([rules.classes, rules[method]])

/** An article's class by each rule that was applied. */
export type RuleClasses = { key: number } & Record<RuleMethod, number | null>

export async function recordTrials(
  project: Project,
  audit: Audit,
  rules: Rules,
  labelled: RuleClasses[],
): Promise<void> {
  const byKey = new Map(labelled.map((one) => [one.key, one]))
  for (const method of RULE_METHODS.filter((name) => labelled[0][name] !== null)) {
    const classes = audit.items.map(
      ({ article }) => rules.classes[byKey.get(article)?.[method] ?? -1],
    )
    await storeTrial(project, audit.name, { method, rule: ruleName(rules, method), classes })
  }
}

/** Nothing can have been tuned on an audit that has no answers yet. */
export async function auditsByUse(project: Project): Promise<Record<'begun' | 'fresh', Audit[]>> {
  const answered = new Set((await readAnswers(project)).map(({ article }) => article))
  const audits = await readAudits(project)
  const begun = audits.filter(({ items }) => items.some(({ article }) => answered.has(article)))
  return { begun, fresh: audits.filter((audit) => !begun.includes(audit)) }
}

export async function recordRulesInUse(
  project: Project,
  rules: Rules,
  labelled: RuleClasses[],
): Promise<void> {
  const { begun, fresh } = await auditsByUse(project)
  for (const { name } of fresh) await forgetTrials(project, name)
  for (const audit of [...begun, ...fresh]) await recordTrials(project, audit, rules, labelled)
}
