import type { Result } from '../../src-main/api/types'

export type AuditSummary = Result<'audits'>[number]
export type LabellerResult = Result<'auditResults'>['labellers'][number]

export const DESIGNS: Record<AuditSummary['design'], { title: string; hint: string }> = {
  class: { title: 'By class', hint: 'As many articles of each automatic class, as in the paper.' },
  period: {
    title: 'By period',
    hint: 'As many articles from each fifth of the training period’s years.',
  },
  threshold: {
    title: 'Near the threshold',
    hint: 'The closest calls. They teach most, but say little of the whole corpus.',
  },
}
