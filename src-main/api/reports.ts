import { extname } from 'node:path'
import { z } from 'zod'
import { TEMPLATES } from '../figures/templates'
import { currentRecipe } from '../pipeline/recipe'
import { isSimulated } from '../project/project'
import * as stored from '../project/reports'
import {
  blockKeys,
  blockNode,
  draftSchema,
  withBlocks,
  type Block,
  type Draft,
} from '../reports/document'
import { layOut } from '../reports/layout'
import { saveFile } from '../reports/save'
import { command, type Context } from './command'
import { blockMaker } from './report-blocks'

const BLANK: Draft = {
  title: 'Untitled report',
  content: { type: 'doc', content: [{ type: 'paragraph' }] },
}
const subject = z.object({
  template: z.enum(TEMPLATES).optional(),
  quarter: z.string().optional(),
  audit: z.string().optional(),
})
const keys = z.array(z.string())

/** Stores the blocks that a maker has made along with whatever names them. */
const withMade = <T>({ project }: Context, made: Map<string, Block>, work: () => Promise<T>) =>
  project.transaction(async () => {
    await stored.storeBlocks(project, made)
    return work()
  })

export const drafting = {
  reports: command(z.void(), ({ project }) => stored.listReports(project)),
  report: command(z.int(), ({ project }, key) => stored.readReport(project, key)),
  reportVersions: command(z.int(), ({ project }, key) => stored.listVersions(project, key)),
  reportVersion: command(z.int(), ({ project }, key) => stored.readVersion(project, key)),
  reportBlock: command(z.string(), async ({ project }, key) =>
    (await stored.readBlocks(project, [key])).get(key),
  ),
  removeReport: command(z.int(), ({ project }, key) =>
    project.transaction(() => stored.deleteReport(project, key)),
  ),

  saveReport: command(
    draftSchema.extend({ key: z.int(), keep: z.boolean().optional() }),
    ({ project }, { key, keep, ...draft }) =>
      project.transaction(() => stored.storeReport(project, key, draft, keep)),
  ),

  createReport: command(subject, async (context, { template, ...about }): Promise<number> => {
    const maker = blockMaker(context)
    const draft = template ? await maker.draft(template, about) : BLANK
    return withMade(context, maker.made, () => stored.addReport(context.project, draft))
  }),

  /** Gives the key of a block that holds the figure as it is now. */
  freezeBlock: command(
    z.object({ name: z.string(), args: z.record(z.string(), z.unknown()).optional() }),
    async (context, origin): Promise<string> => {
      const maker = blockMaker(context)
      const block = await maker.add(origin)
      if (!block) throw new Error('The project no longer has this result.')
      return withMade(context, maker.made, () => Promise.resolve(block))
    },
  ),

  /** At the end of a report: by default the last saved, or a new one. */
  appendBlock: command(
    z.object({ report: z.int().optional(), block: z.string() }),
    ({ project }, { report, block }) => {
      return project.transaction(async () => {
        const key =
          report ??
          (await stored.listReports(project)).at(0)?.key ??
          (await stored.addReport(project, BLANK))
        const { title, content } = await stored.readReport(project, key)
        const nodes = [...(content.content ?? []), blockNode(block), { type: 'paragraph' }]
        await stored.storeReport(project, key, { title, content: { ...content, content: nodes } })
        return { key, title }
      })
    },
  ),

  /** Those of the blocks for which the project now has other values. */
  staleBlocks: command(keys, async (context, some): Promise<string[]> =>
    (await blockMaker(context).newer(some)).map(({ key }) => key),
  ),

  refreshBlocks: command(keys, async (context, some): Promise<Record<string, string>> => {
    const maker = blockMaker(context)
    const replacements = await maker.refresh(some)
    return withMade(context, maker.made, () => Promise.resolve(replacements))
  }),
}

const WRITERS = {
  pdf: () => import('../reports/pdf'),
  docx: () => import('../reports/word'),
  html: () => import('../reports/html'),
  md: () => import('../reports/markdown'),
}

/** A saved report, by its number or its title, or else a template drafted on the spot. */
export const exportReport = command(
  subject.extend({
    path: z.string(),
    draft: z.union([z.int(), z.string()]).optional(),
    refresh: z.boolean().optional(),
  }),
  async (
    context,
    { path, draft: wanted, template = 'all', refresh, ...about },
  ): Promise<string[]> => {
    const { project } = context
    const format = Object.entries(WRITERS).find(
      ([ending]) => `.${ending}` === extname(path).toLowerCase(),
    )
    if (!format) throw new Error('A report’s name must end in .pdf, .docx, .html or .md.')
    const maker = blockMaker(context)
    const notes: string[] = []

    async function savedDraft(): Promise<Draft> {
      const all = await stored.listReports(project)
      const found =
        all.find(({ key }) => String(key) === String(wanted)) ??
        all.find(({ title }) => title.toLowerCase() === String(wanted).toLowerCase())
      if (!found)
        throw new Error(
          `There is no saved report named ${wanted}. ${all.length ? `There are: ${all.map(({ title }) => title).join('; ')}.` : 'Write one in the window.'}`,
        )
      const draft = await stored.readReport(project, found.key)
      if (!refresh) {
        const { length } = await maker.newer(blockKeys(draft.content))
        if (length)
          notes.push(
            `${length} of its blocks have newer results, and keep the values that they were written with.`,
          )
        return draft
      }
      const updated = {
        ...draft,
        content: withBlocks(draft.content, await maker.refresh(blockKeys(draft.content))),
      }
      await withMade(context, maker.made, () =>
        stored.storeReport(project, found.key, updated, true),
      )
      return updated
    }

    const draft = wanted === undefined ? await maker.draft(template, about) : await savedDraft()
    const blocks =
      wanted === undefined ? maker.made : await stored.readBlocks(project, blockKeys(draft.content))
    const recipe = blocks.size ? '' : (await currentRecipe(project)).recipe.name
    const layout = layOut(draft, blocks, { simulated: await isSimulated(project), recipe })
    await saveFile(path, await (await format[1]()).write(layout))
    return [`“${layout.title}”. ${layout.dateline} ${layout.footer}.`, ...notes]
  },
)
