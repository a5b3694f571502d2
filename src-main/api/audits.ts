import { z } from 'zod'
import { DESIGNS, drawSample } from '../audit/sampling'
import { withheldArticles } from '../pipeline/corpus/explorer'
import { labelClasses } from '../pipeline/labelling/label-methods'
import { LABEL_FIRST, labelsInUse, previewRules } from '../pipeline/labelling/label-preview'
import { recordTrials, tunableSettings } from '../pipeline/labelling/label-rules'
import {
  answeredItems,
  auditorAgreement,
  labellerScores,
} from '../pipeline/labelling/audit-results'
import { checkChanges, resolveSettings } from '../pipeline/settings/resolve'
import type { LabelResult } from '../pipeline/steps/label'

import { deleteAudit, readAudit, readAudits, sameName, storeAudit } from '../project/audits'

import { automaticLabels } from '../project/labels'
import { resultValue } from '../project/results'
import { command } from './command'

const MAX_SIZE = 5000
const SIZES = `An audit takes a whole number of articles from 3 to ${MAX_SIZE}.`

export const drawAudit = command(
  z.object({
    name: z.string().trim().min(1, 'The audit needs a name.').max(100, 'The name is too long.'),
    design: z.enum(DESIGNS).default('class'),
    size: z.int(SIZES).min(3, SIZES).max(MAX_SIZE, SIZES).default(90),
    seed: z.int('The seed must be a whole number.').optional(),
    blind: z.boolean().default(true),
  }),
  async ({ project }, { name, design, size, seed: chosenSeed, blind }) => {
    const rules = (await resultValue<LabelResult>(project, 'label'))?.rules
    if (!rules) throw new Error(LABEL_FIRST)
    return project.transaction(async () => {
      const earlier = await readAudits(project)
      if (earlier.some((audit) => sameName(audit.name, name)))
        throw new Error(`There is already an audit named ${name}. Choose another name.`)
      const seed = chosenSeed ?? Math.max(0, ...earlier.map((audit) => audit.seed)) + 1
      const labels = await automaticLabels(project)
      const { items, populations } = drawSample(labels, { design, size, seed })
      const audit = {
        ...{ name, design, seed, blind, populations, drawn: new Date().toISOString() },
        items: items.map(({ member, stratum }) => ({ article: member.key, stratum })),
      }
      await storeAudit(project, audit)
      await recordTrials(project, audit, rules, labels)
      return { name, size: items.length }
    })
  },
)

/** The sample goes. People's labels stay. */
export const removeAudit = command(z.string(), async ({ project }, name) => {
  const audit = await readAudit(project, name)
  await project.transaction(() => deleteAudit(project, audit.name))
})

export const audits = command(z.void(), async ({ project }) =>
  Promise.all(
    (await readAudits(project)).map(async (audit) => {
      const { name, design, seed, blind, drawn, items } = audit
      const answered = await answeredItems(project, audit)
      const disputed = answered.filter((item) => item.disputed && !item.verdict).length
      return {
        name,
        design,
        seed,
        blind,
        drawn,
        size: items.length,
        answered: answered.length,
        disputed,
      }
    }),
  ),
)

export const auditResults = command(z.string(), async ({ project }, name) => {
  const audit = await readAudit(project, name)
  const withheld = await withheldArticles(project)
  const { tones, ...agreement } = await auditorAgreement(project, audit)
  const labellers = (await labellerScores(project, audit)).map(({ cases, ...scores }) => ({
    ...scores,
    articles: cases.length,
    cases: cases.filter(({ article }) => !withheld.has(article)),
  }))
  return { ...agreement, tones: tones.filter(({ key }) => !withheld.has(key)), labellers }
})

/** Class shares and audit scores under other label settings, which are not stored. */
/** Reads what `tryRules` will need, so that the first edit is answered as fast as the rest. */
export const prepareRules = command(
  z.void(),
  async ({ project }) => void (await (await labelsInUse(project)).sample()),
)

export const tryRules = command(
  z.record(z.string(), z.string().max(20_000)),
  async (context, changes) => {
    const { project } = context
    const tunable = tunableSettings(await labelClasses(project))
    const tried = Object.entries(await checkChanges(project, changes))
    if (tried.some(([key, text]) => !tunable.includes(key) || text === null))
      throw new Error(`Only these can be tried, each with a value: ${tunable.join(', ')}.`)
    const { values } = await resolveSettings(
      project,
      Object.fromEntries(tried) as Record<string, string>,
    )
    return previewRules(project, values, context)
  },
)
