import { readAnswers, readVerdicts, settledClasses } from '../../project/answers'
import { readAudits, type Audit } from '../../project/audits'
import type { Project } from '../../project/project'
import { tableOf, type TableSource } from './source'

import { answeredItems, auditorAgreement, labellerScores } from '../labelling/audit-results'
import { labelClasses } from '../labelling/label-methods'

async function overAudits<Row>(project: Project, rowsOf: (audit: Audit) => Promise<Row[]>) {
  const rows = (await readAudits(project)).map(async (audit) =>
    (await rowsOf(audit)).map((row) => ({ audit: audit.name, ...row })),
  )
  return (await Promise.all(rows)).flat()
}

const weightings = (project: Project) =>
  overAudits(project, async (audit) =>
    (await labellerScores(project, audit)).flatMap(({ sampled, reweighted, ...about }) => [
      { ...about, weighting: 'sample', ...sampled },
      ...(reweighted ? [{ ...about, weighting: 'corpus', ...reweighted }] : []),
    ]),
  )

export const AUDIT_TABLES = {
  answers: {
    async build(project) {
      const settled = await settledClasses(project)
      const verdicts = new Map((await readVerdicts(project)).map((one) => [one.article, one]))
      return tableOf(await readAnswers(project), {
        id: (answer) => answer.id,
        auditor: (answer) => answer.auditor,
        class: (answer) => answer.class,
        tone: (answer) => answer.tone,
        note: (answer) => answer.note,
        answered: (answer) => answer.answered,
        settled_class: (answer) => settled.get(answer.article),
        adjudicator: (answer) => verdicts.get(answer.article)?.auditor,
      })
    },
  },

  disputes: {
    async build(project) {
      const disputed = await overAudits(project, async (audit) =>
        (await answeredItems(project, audit)).filter((item) => item.disputed),
      )
      return tableOf(disputed, {
        audit: (row) => row.audit,
        id: (row) => row.answers[0].id,
        answers: (row) => row.answers.map((one) => `${one.auditor}: ${one.class}`).join('; '),
        verdict: (row) => row.verdict?.class,
      })
    },
  },

  'audit-scores': {
    async build(project) {
      const classes = await labelClasses(project)
      const rows = (await weightings(project)).flatMap((row) =>
        [
          { measure: 'accuracy', name: null, rate: row.accuracy },
          ...(row.weighting === 'sample'
            ? [{ measure: 'kappa', name: null, rate: { value: row.kappa, low: null, high: null } }]
            : []),
          ...row.classes.flatMap((rates, c) =>
            Object.entries(rates).map(([measure, rate]) => ({ measure, name: classes[c], rate })),
          ),
        ].map((score) => ({ ...row, ...score })),
      )
      return tableOf(rows, {
        audit: (row) => row.audit,
        labeller: (row) => row.labeller,
        weighting: (row) => row.weighting,
        measure: (row) => row.measure,
        class: (row) => row.name,
        value: (row) => row.rate?.value,
        low: (row) => row.rate?.low,
        high: (row) => row.rate?.high,
        articles: (row) => row.cases.length,
        cross_validated: (row) => row.crossValidated,
      })
    },
  },

  'audit-confusion': {
    async build(project) {
      const classes = await labelClasses(project)
      return {
        columns: ['audit', 'labeller', 'weighting', 'people', ...classes],
        rows: (await weightings(project)).flatMap(({ audit, labeller, weighting, confusion }) =>
          confusion.map((counts, c) => [audit, labeller, weighting, classes[c], ...counts]),
        ),
      }
    },
  },

  'audit-agreement': {
    async build(project) {
      const rows = await overAudits(project, async (audit) => {
        const { pairs, alpha, tones, toneCorrelation } = await auditorAgreement(project, audit)
        const shared = (await answeredItems(project, audit)).filter(
          ({ answers }) => answers.length > 1,
        )
        return [
          ...pairs.map((pair) => ({ ...pair, measure: 'kappa', value: pair.kappa })),
          { measure: 'alpha', auditors: 'all', articles: shared.length, value: alpha },
          {
            measure: 'tone_spearman',
            auditors: 'all',
            articles: tones.length,
            value: toneCorrelation,
          },
        ]
      })
      return tableOf(rows, {
        audit: (row) => row.audit,
        measure: (row) => row.measure,
        auditors: (row) => row.auditors,
        articles: (row) => row.articles,
        value: (row) => row.value,
      })
    },
  },
} satisfies Record<string, TableSource>
