import { makeFigure, remembering } from '../figures/catalogue/index'
import type { Ask } from '../figures/catalogue/make'
import type { Figure, Origin } from '../figures/figure'
import { outlineOf, type Subject, type TemplateName } from '../figures/templates'
import { currentRecipe } from '../pipeline/recipe'
import { digestOf } from '../pipeline/step'
import { readBlocks } from '../project/reports'
import { blockNode, type Block, type Draft, type TextNode } from '../reports/document'
import type { Context } from './command'
import * as lab from './lab'

// With the lab's, the queries that show steps which run only on request.
const OPTIONAL_QUERIES = ['robustness', 'learning']

/** Freezes figures as blocks, which the caller stores. */
export function blockMaker(context: Context) {
  const ask = remembering(context.ask as Ask)
  const made = new Map<string, Block>()
  let current: ReturnType<typeof currentRecipe> | undefined

  async function freeze(origin: Origin, figure: Figure): Promise<string> {
    const { recipe, outdated: steps } = await (current ??= currentRecipe(context.project))
    const asked: string[] = []
    await makeFigure(((name, ...args) => (asked.push(name), ask(name, ...args))) as Ask, origin)
    const showsOptional = asked.some((name) => name in lab || OPTIONAL_QUERIES.includes(name))
    const outdated = steps.flatMap(({ title, onRequest }) =>
      onRequest && !showsOptional ? [] : title,
    )
    const key = digestOf([origin, figure, recipe.name, outdated])
    made.set(key, { origin, figure, made: new Date().toISOString(), recipe: recipe.name, outdated })
    return key
  }

  async function add(origin: Origin): Promise<string | undefined> {
    const figure = await makeFigure(ask, origin)
    return figure && freeze(origin, figure)
  }

  /** Today's figure for each of the blocks whose values have changed. One whose result is gone stays. */
  async function newer(keys: string[]) {
    const found = []
    for (const [key, block] of await readBlocks(context.project, keys)) {
      const figure = await makeFigure(ask, block.origin).catch(() => undefined)
      if (figure && JSON.stringify(figure) !== JSON.stringify(block.figure))
        found.push({ key, origin: block.origin, figure })
    }
    return found
  }

  /** The new key for each old one that has a newer figure. */
  async function refresh(keys: string[]): Promise<Record<string, string>> {
    const replacements: Record<string, string> = {}
    for (const { key, origin, figure } of await newer(keys))
      replacements[key] = await freeze(origin, figure)
    return replacements
  }

  async function draft(template: TemplateName, subject: Subject): Promise<Draft> {
    const { title, sections } = await outlineOf(ask, template, subject)
    const content: TextNode[] = []
    for (const { heading, figures } of sections) {
      const keys = []
      for (const origin of figures) keys.push(await add(origin))
      const blocks = keys.flatMap((key) => (key ? blockNode(key) : []))
      if (blocks.length === 0) continue
      if (heading)
        content.push({
          type: 'heading',
          attrs: { level: 2 },
          content: [{ type: 'text', text: heading }],
        })
      content.push(...blocks, { type: 'paragraph' })
    }
    return { title, content: { type: 'doc', content } }
  }

  return { made, add, newer, refresh, draft }
}
