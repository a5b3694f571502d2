import { readAnswers } from '../project/answers'
import { forgetTrials, readAudits, storeTrial, type Audit } from '../project/audits'
import type { Project } from '../project/project'
import { CLASSES } from '../text/classes'
import type { Settings } from './settings/list'

// The two rules that a person can edit, and the record of which were tried against each audit.

export const TUNABLE = [
  'labels.percentile',
  'labels.demand',
  'labels.supply',
  'labels.demandKeywords',
  'labels.supplyKeywords',
] as const

export const RULE_SETTINGS = ['labels.model', 'narrater.tokens', ...TUNABLE] as const

export const RULE_METHODS = ['embedding', 'keywords'] as const
export type RuleMethod = (typeof RULE_METHODS)[number]

export function rulesOf(settings: Pick<Settings, (typeof RULE_SETTINGS)[number]>) {
  const tokens = settings['narrater.tokens']
  return {
    embedding: {
      model: settings['labels.model'],
      tokens,
      anchors: [settings['labels.demand'], settings['labels.supply']],
      percentile: settings['labels.percentile'],
    },
    keywords: {
      tokens,
      lists: [settings['labels.demandKeywords'], settings['labels.supplyKeywords']],
    },
  }
}

export type Rules = ReturnType<typeof rulesOf>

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
    const classes = audit.items.map(({ article }) => CLASSES[byKey.get(article)?.[method] ?? -1])
    await storeTrial(project, audit.name, { method, rule: JSON.stringify(rules[method]), classes })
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
