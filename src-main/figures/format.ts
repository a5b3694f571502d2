export const capitalised = (name: string) => name[0].toUpperCase() + name.slice(1)

export const count = (value: number) => value.toLocaleString('en-GB')

export function decimal(
  value: number,
  digits: number,
  signDisplay: 'negative' | 'exceptZero' = 'negative',
): string {
  const options = { minimumFractionDigits: digits, maximumFractionDigits: digits, signDisplay }
  return value.toLocaleString('en-GB', options).replace('-', '−')
}

export const signed = (value: number, digits = 1) => decimal(value, digits, 'exceptZero')

export const percent = (share: number, digits = 0) => `${decimal(100 * share, digits)}%`

export const longMonth = (month: string) =>
  new Date(month).toLocaleDateString('en-GB', { month: 'long', year: 'numeric', timeZone: 'UTC' })

export function duration(seconds: number): string {
  return seconds < 90 ? `${Math.ceil(seconds)} s` : `${Math.round(seconds / 60)} min`
}

/** A calendar date is formatted in UTC, as it is parsed, so that no time zone moves it. */
export function longDate(date: string): string {
  return new Date(date).toLocaleDateString('en-GB', { dateStyle: 'medium', timeZone: 'UTC' })
}

export const dateAndTime = (time: string) =>
  new Date(time).toLocaleString('en-GB', { dateStyle: 'medium', timeStyle: 'short' })

export const fileName = (title: string) => (title.toLowerCase().match(/[a-z0-9]+/g) ?? []).join('-')

export const listed = (names: string[]) => new Intl.ListFormat('en-GB').format(names)

export const pValue = (p: number) => (p < 0.001 ? 'p < 0.001' : `p = ${decimal(p, 3)}`)

/** Those of the sentences that there are, as one text. */
export const joined = (...sentences: unknown[]) =>
  sentences.filter((one) => one && typeof one === 'string').join(' ')

export const byline = ({ source, date }: { source: string; date: string }) =>
  [source, longDate(date)].filter(Boolean).join(' · ')

/** Passages of a text as one quotation, with an ellipsis wherever something is left out. */
export function excerpt(text: string, passages: string[]): string {
  const squeeze = (part: string) => part.replace(/\s+/g, '')
  const whole = squeeze(text)
  const joint = (i: number) =>
    whole.includes(squeeze(passages[i - 1] + passages[i])) ? ' ' : ' … '
  return passages.map((passage, i) => (i ? joint(i) : '') + passage).join('')
}
