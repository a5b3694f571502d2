import labels from '../../../resources/labels.json'
import { ambiguityIn, type SignTable } from '../../macro/signs'
import { list, namedTexts, setting, text, type Kind, type Setting } from './kinds'

/** One of the user's shocks, and the way each named series moves on impact. */
export interface Shock {
  name: string
  signs: [series: string, sign: number][]
}

// They name other settings, or columns that stand beside the shocks' in tables.
const TAKEN =
  `noise cycle gdp prices quarter class sentiment headline articles projected id date title reward probability
  initial hindsight method model sample percentile positive negative overrides topics auditor article audit people labeller
  weighting accuracy kappa constructor`.split(/\s+/)

const SIGNED = /(\S.*?)\s*([+−-])(?:[\s,]+|$)/g

/** `series` are the panel's names. The first two may also be called gdp and prices. */
export function signTable(shocks: Shock[], series: string[]): SignTable {
  const columnOf = (name: string) => {
    const column = [['gdp', 'prices'], series]
      .map((names) => names.findIndex((one) => one.toLowerCase() === name.toLowerCase()))
      .find((i) => i >= 0)
    if (column === undefined)
      throw new Error(
        `macro.shocks gives a sign to ${name}, which is not in the panel. Add it to macro.others.`,
      )
    return column
  }
  return shocks.map(({ signs }) =>
    series.map((_, i) => signs.findLast(([name]) => columnOf(name) === i)?.[1] ?? 0),
  )
}

export const shockList: Kind<Shock[]> = {
  schema: namedTexts(1, 4)
    .refine((items) => items.every(([, signs]) => signs.replace(SIGNED, '') === ''))
    .transform((items) =>
      items.map(([name, signs]) => ({
        name,
        signs: Array.from(signs.matchAll(SIGNED), ([, series, sign]): [string, number] => [
          series,
          sign === '+' ? 1 : -1,
        ]),
      })),
    ),
  accepts:
    'one to four shocks with one-word names and their signs, such as "demand: gdp+ prices+; supply: gdp+ prices-"',
  fault(shocks) {
    const names = shocks.map(({ name }) => name)
    const taken = names.find((name) => TAKEN.includes(name))
    const series = shocks.flatMap(({ signs }) => signs.map(([name]) => name))
    return taken
      ? `A shock cannot be named ${taken}.`
      : ambiguityIn(signTable(shocks, ['gdp', 'prices', ...series]), names)
  },
}

type Texts = Partial<Record<string, string>>

const GUIDELINES: Texts = {
  demand:
    'Mainly about the wish or the means to spend: consumers, confidence, orders, investment, credit, taxes or interest rates. It would move output and prices the same way.',
  supply:
    'Mainly about the cost or the means of producing: inputs, energy, workers, shortages, harvests, technology or productivity. It would move output and prices opposite ways.',
}

/** The three settings that each shock has, under its name. */
export function shockSettings(name: string): Record<string, Setting<unknown>> {
  const title = name[0].toUpperCase() + name.slice(1)
  const [standard, paper] = [labels.standard, labels.paper].map(
    (anchors: Texts) => anchors[name] ?? name,
  )
  const keywords = (labels.keywords as Texts)[name] ?? `${name}*`
  return {
    [`labels.${name}`]: setting(
      `${title} anchor`,
      text,
      [standard, paper],
      `Words that describe ${name} news.`,
    ),
    [`labels.${name}Keywords`]: setting(
      `${title} keywords`,
      list(','),
      keywords,
      `Words and phrases of ${name} news. A final * matches any ending.`,
    ),
    [`audit.${name}`]: setting(
      `Guideline for ${name}`,
      text,
      GUIDELINES[name] ?? `Mainly about ${name}.`,
      'Shown beside each article of an audit.',
    ),
  }
}

/** The shocks' settings as lists, under the names by which a change to them is reported. */
export function shockLists(names: string[], values: Record<string, unknown>) {
  return {
    'the classes': [...names, 'noise'],
    'the anchors': names.map((name) => values[`labels.${name}`] as string),
    'the keywords': names.map((name) => values[`labels.${name}Keywords`] as string[]),
  }
}
