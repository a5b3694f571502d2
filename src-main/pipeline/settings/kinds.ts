import { z } from 'zod'
import { TRANSFORMS, type Transform } from '../../macro/panel'
import { MONTH_PATTERN, monthOf, parseQuarter, QUARTER_PATTERN } from '../../stats/periods'

/** Every setting is stored as text. A kind reads that text, and says what it accepts. */
export interface Kind<T> {
  schema: z.ZodType<T, string>
  accepts: string
  choices?: readonly string[]
  /** Why a value that is well formed will not do, if it will not. */
  fault?(value: T): string | undefined
}

export interface Setting<T> {
  title: string
  kind: Kind<T>
  /** The default under each protocol. Empty ones may follow the data. */
  standard: string
  paper: string
  meaning: string
}

export function setting<T>(
  title: string,
  kind: Kind<T>,
  defaults: string | [standard: string, paper: string],
  meaning: string,
): Setting<T> {
  const [standard, paper] = typeof defaults === 'string' ? [defaults, defaults] : defaults
  return { title, kind, standard, paper, meaning }
}

const trimmed = z.string().trim()

export const text: Kind<string> = { schema: trimmed.min(1), accepts: 'some text' }
export const optionalText: Kind<string> = { schema: trimmed, accepts: 'any text' }

/** In the place of series: no series, whatever the default would be. */
export const NO_SERIES = 'none'

export const seriesName: Kind<string> = {
  schema: trimmed.transform((name) => (name === NO_SERIES ? '' : name)),
  accepts: `a series’ name, or ${NO_SERIES}`,
}

export function choice<const T extends string>(...choices: [T, ...T[]]): Kind<T> {
  return {
    schema: trimmed.toLowerCase().pipe(z.enum(choices)),
    accepts: choices.join(' or '),
    choices,
  }
}

const yesOrNo = choice('yes', 'no')
export const flag: Kind<boolean> = {
  accepts: yesOrNo.accepts,
  choices: yesOrNo.choices,
  schema: yesOrNo.schema.transform((value) => value === 'yes'),
}

export function number(min: number, max: number): Kind<number> {
  const schema = trimmed.min(1).transform(Number).pipe(z.number().min(min).max(max))
  return { schema, accepts: `a number from ${min} to ${max}` }
}

export function whole(min: number, max: number): Kind<number> {
  return {
    schema: number(min, max).schema.refine(Number.isInteger),
    accepts: `a whole number from ${min} to ${max}`,
  }
}

export const optionalQuarter: Kind<number | undefined> = {
  schema: trimmed
    .toUpperCase()
    .refine((value) => value === '' || QUARTER_PATTERN.test(value))
    .transform((value) => (value ? parseQuarter(value) : undefined)),
  accepts: 'a quarter such as 2010Q4',
}

export const optionalMonth: Kind<number | undefined> = {
  schema: trimmed
    .refine((value) => value === '' || MONTH_PATTERN.test(value))
    .transform((value) => (value ? monthOf(value) : undefined)),
  accepts: 'a month such as 1991-04',
}

export function list(separator: ',' | ';'): Kind<string[]> {
  const split = (value: string) =>
    value
      .split(separator)
      .map((item) => item.trim())
      .filter(Boolean)
  return { schema: z.string().transform(split), accepts: `a list separated by "${separator}"` }
}

const transforms = Object.keys(TRANSFORMS) as Transform[]

export const seriesList: Kind<{ name: string; transform: Transform }[]> = {
  schema: list(',')
    .schema.transform((items) =>
      items
        .filter((item) => item !== NO_SERIES)
        .map((item) => {
          const [, name = item, transform = 'level'] = /^(.*):(.*)$/.exec(item) ?? []
          return { name: name.trim(), transform: transform.trim() }
        }),
    )
    .pipe(z.array(z.object({ name: z.string().min(1), transform: z.enum(transforms) }))),
  accepts: `a list such as GPDIC1:growth8,UNRATE:level, with the transforms ${transforms.join(', ')}`,
}

export const spans: Kind<[from: number, to: number][]> = {
  schema: list(',')
    .schema.transform((items) => items.map((item) => item.split('-')))
    .pipe(z.array(z.tuple([optionalQuarter.schema, optionalQuarter.schema])))
    .transform((pairs) => pairs.map(([from = 0, to = Infinity]): [number, number] => [from, to])),
  accepts: 'a list such as 2011Q1-2019Q4, 2023Q3-',
}

/** Items such as `name: some text`, separated by semicolons. Names are in lower case, and differ. */
export function namedTexts(least: number, most: number) {
  const item = z.tuple([
    z
      .string()
      .toLowerCase()
      .regex(/^\p{L}{2,16}$/u),
    z.string(),
  ])
  return list(';')
    .schema.transform((items) =>
      items.map((one) => /^([^:]*?)\s*:\s*(.*)$/s.exec(one)?.slice(1) ?? [one, '']),
    )
    .pipe(z.array(item).min(least).max(most))
    .refine((items) => new Set(items.map(([name]) => name)).size === items.length)
}

export const topicList: Kind<{ name: string; anchor: string }[]> = {
  schema: namedTexts(2, 8).transform((items) =>
    items.map(([name, anchor]) => ({ name, anchor: anchor || name })),
  ),
  accepts:
    'two to eight topics with one-word names, such as "labour: jobs, wages; prices: inflation"',
}
