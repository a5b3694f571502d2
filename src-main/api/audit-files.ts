import { z } from 'zod'
import { faultsError, readLabelFile } from '../importers/labels'
import type { Source } from '../importers/source'
import { labelClasses } from '../pipeline/labelling/label-methods'
import { resolveSettings } from '../pipeline/settings/resolve'
import { readAnswers, storeAnswers, type Answer, type StoredAnswer } from '../project/answers'
import { articlesByKey, keysOfIds } from '../project/articles'
import { readAudit } from '../project/audits'
import type { Project } from '../project/project'
import { auditSheet } from '../reports/audit-sheet'
import { saveFile } from '../reports/save'

import { command } from './command'

/** The sample as a workbook for a colleague. It holds no automatic label, and nobody's answers. */
export const saveAuditSheet = command(
  z.object({
    name: z.string(),
    path: z.string().regex(/\.xlsx$/i, 'The sheet is a workbook: end its name with .xlsx.'),
  }),
  async ({ project }, { name, path }) => {
    const { items } = await readAudit(project, name)
    const { texts } = await resolveSettings(project)
    const articles = await articlesByKey(
      project,
      items.map(({ article }) => article),
    )
    const guidelines = (await labelClasses(project)).map(
      (name) => [name, texts[`audit.${name}`] ?? ''] as const,
    )
    await saveFile(path, await auditSheet(articles, guidelines))
  },
)

const alike = (a: Answer, b: Answer) =>
  a.class === b.class && a.tone === b.tone && a.note === b.note

/** Adds a file's labels. One that differs from its auditor's earlier label is refused, unless `replace`. */
export async function importLabels(
  project: Project,
  source: Source,
  { auditor, replace }: { auditor?: string; replace?: boolean },
): Promise<string> {
  const { labels, faults, blank } = await readLabelFile(
    source,
    await labelClasses(project),
    auditor,
  )
  const keys = await keysOfIds(
    project,
    labels.map(({ id }) => id),
  )
  const slotOf = (one: { id: string; auditor: string }) => `${one.auditor.toLowerCase()}\0${one.id}`
  const stored = new Map((await readAnswers(project)).map((one) => [slotOf(one), one]))
  const read = new Map<string, (typeof labels)[number]>()
  const changes: StoredAnswer[] = []
  let replaced = 0
  for (const label of labels) {
    const { row, id } = label
    const [article, earlier, twin] = [
      keys.get(id),
      stored.get(slotOf(label)),
      read.get(slotOf(label)),
    ]
    read.set(slotOf(label), label)
    if (article === undefined) {
      faults.push({ row, fault: `no article has the id "${id.slice(0, 60)}"` })
    } else if (twin) {
      if (!alike(twin, label))
        faults.push({ row, fault: `row ${twin.row} labels the same article otherwise` })
    } else if (!earlier || !alike(earlier, label)) {
      const overwrites = earlier && (earlier.class !== null || earlier.note !== '')
      if (overwrites && !replace) {
        const fault = `${earlier.auditor} has already labelled this article otherwise. Use another name, or choose to replace (--replace)`
        faults.push({ row, fault })
      }
      if (overwrites) replaced++
      changes.push({ ...label, article, answered: label.answered ?? new Date().toISOString() })
    }
  }
  if (faults.length) throw faultsError(source, faults)
  await storeAnswers(project, changes)
  const names = [...new Set(labels.map((label) => label.auditor))].join(', ')
  return [
    `${changes.length - replaced} labels by ${names} added.`,
    replaced && `${replaced} were replaced.`,
    labels.length > changes.length &&
      `${labels.length - changes.length} were already in the project.`,
    blank && `${blank} rows are not filled in.`,
  ]
    .filter(Boolean)
    .join(' ')
}
