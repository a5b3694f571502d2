import { z } from 'zod'
import { answeredItems } from '../pipeline/labelling/audit-results'
import { checkClass, labelClasses } from '../pipeline/labelling/label-methods'
import { plainSetting } from '../pipeline/settings/resolve'
import {
  MAX_NOTE,
  readAnswers,
  retractAnswer,
  storeAnswers,
  storeVerdict,
  withheldFrom,
} from '../project/answers'
import { articlesByKey, requireArticle } from '../project/articles'
import { readAudit, sameName } from '../project/audits'
import { automaticReadings } from '../project/labels'
import type { Project } from '../project/project'

import { command } from './command'

const auditorOf = (project: Project) => plainSetting(project, 'audit.auditor')

/** An audit's articles in order, with the auditor's own answers. A blind one has nothing else. */
export const workbench = command(z.string(), async ({ project }, name) => {
  const { items, blind } = await readAudit(project, name)
  const auditor = await auditorOf(project)
  const classes = await labelClasses(project)
  const keys = items.map(({ article }) => article)
  const own = (await readAnswers(project)).filter((answer) => sameName(answer.auditor, auditor))
  const answers = new Map(own.map((answer, order) => [answer.article, { ...answer, order }]))
  const withheld = await withheldFrom(project, auditor)
  const readings = await automaticReadings(
    project,
    blind ? [] : keys.filter((key) => !withheld.has(key)),
  )
  return {
    auditor,
    items: (await articlesByKey(project, keys)).map(({ key, ...article }) => {
      const [given, reading] = [answers.get(key), readings.get(key)]
      return {
        ...article,
        answer: given && {
          class: given.class,
          tone: given.tone,
          note: given.note,
        },
        /** Its place among all that the auditor has answered. */
        order: given?.order,
        automatic: reading && { class: classes[reading.class], sentiment: reading.sentiment },
      }
    }),
  }
})

/** It is on disk when this returns. Without an answer, the auditor's earlier one is taken back. */
export const answer = command(
  z.object({
    id: z.string(),
    answer: z
      .object({
        class: z.string().nullable(),
        tone: z.int().min(1).max(5).nullable(),
        note: z.string().max(MAX_NOTE, 'The note is too long.'),
      })
      .optional(),
  }),
  async ({ project }, { id, answer }) => {
    await checkClass(project, answer?.class)
    const [article, auditor] = [(await requireArticle(project, id)).key, await auditorOf(project)]
    await project.transaction(() =>
      answer
        ? storeAnswers(project, [
            { ...answer, article, auditor, answered: new Date().toISOString() },
          ])
        : retractAnswer(project, article, auditor),
    )
  },
)

/** The articles on which auditors differ, settled or not. Automatic labels are left out. */
export const disputes = command(z.string(), async ({ project }, name) => {
  const withheld = await withheldFrom(project, await auditorOf(project))
  const items = (await answeredItems(project, await readAudit(project, name))).filter(
    ({ disputed }) => disputed,
  )
  const shown = items.filter(({ article }) => !withheld.has(article))
  const articles = await articlesByKey(
    project,
    shown.map(({ article }) => article),
  )
  return {
    /** Disputes over articles that the auditor has yet to label. */
    hidden: items.length - shown.length,
    items: shown.map(({ answers, verdict }, i) => ({
      ...articles[i],
      answers,
      verdict,
    })),
  }
})

export const settle = command(
  z.object({ id: z.string(), class: z.string().nullable() }),
  async ({ project }, { id, class: name }) => {
    await checkClass(project, name)
    const verdict = {
      article: (await requireArticle(project, id)).key,
      class: name,
      auditor: await auditorOf(project),
    }
    await project.transaction(() => storeVerdict(project, verdict))
  },
)
