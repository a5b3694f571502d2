import { z } from 'zod'
import { figureSchema } from '../figures/figure'

/** A ProseMirror node. One of type `frozen` has the key of a Block in its attributes. */
export interface TextNode {
  type: string
  attrs?: Record<string, unknown>
  content?: TextNode[]
  text?: string
  marks?: { type: string }[]
}

const nodeSchema: z.ZodType<TextNode, TextNode> = z.lazy(() =>
  z.object({
    type: z.string(),
    attrs: z.record(z.string(), z.unknown()).optional(),
    content: z.array(nodeSchema).optional(),
    text: z.string().optional(),
    marks: z.array(z.object({ type: z.string() })).optional(),
  }),
)

export const draftSchema = z.object({
  title: z.string().max(300, 'A title may have 300 characters.'),
  content: nodeSchema,
})
export type Draft = z.infer<typeof draftSchema>

/** A figure as it was when it was written into a report. */
export const blockSchema = z.object({
  origin: z.object({ name: z.string(), args: z.custom<object>().optional() }),
  figure: figureSchema,
  /** In UTC. */
  made: z.string(),
  recipe: z.string(),
  /** The steps that were out of date then. */
  outdated: z.array(z.string()),
})
export type Block = z.infer<typeof blockSchema>

export const blockNode = (key: string): TextNode => ({ type: 'frozen', attrs: { key } })

export const blockKeys = (node: TextNode): string[] =>
  node.type === 'frozen' ? [String(node.attrs?.key)] : (node.content ?? []).flatMap(blockKeys)

/** The same text, with some blocks in the place of others. */
export function withBlocks(node: TextNode, replacements: Record<string, string>): TextNode {
  const key = String(node.attrs?.key)
  if (node.type === 'frozen')
    return blockNode(Object.hasOwn(replacements, key) ? replacements[key] : key)
  return node.content
    ? { ...node, content: node.content.map((child) => withBlocks(child, replacements)) }
    : node
}
