import { DateTime, Info } from 'luxon'
import { quoted } from './file-error'

export const DATE_ORDERS = ['day-first', 'month-first'] as const
export type DateOrder = (typeof DATE_ORDERS)[number]

/** What a date means under each order. They differ only for the likes of 03/04/2020. */
export type DateReadings = Partial<Record<DateOrder, string>>

// The time of day and its zone are dropped: the date as written is the publication date.
const TIME = /(?:T|,?\s+(?:at\s+)?)\d{1,2}:\d\d.*$/i
const WEEKDAY = /^(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*\.?,?\s+/i
const LANGUAGES = ['en-US', 'en-GB', 'nb', 'sv', 'da', 'de', 'nl', 'fr', 'es', 'it', 'pt']
const NAMED = /^(?:\p{L}+ )?(?:(\d\d?) (\p{L}+)|(\p{L}+) (\d\d?)) (\d{4})(?: \p{L}+)?$/u
const LONGEST_DATE = 80

let monthNumbers: Map<string, number> | undefined

/** From 1, for a month's name or its short form in any of the languages. */
export function monthNamed(name: string): number | undefined {
  const plain = (text: string) => text.toLowerCase().replace('.', '')
  monthNumbers ??= new Map(
    LANGUAGES.flatMap((locale) =>
      (['long', 'short'] as const).flatMap((length) =>
        Info.months(length, { locale }).map((month, i) => [plain(month), i + 1] as const),
      ),
    ),
  )
  return monthNumbers.get(plain(name))
}

export function readDate(written: string): DateReadings {
  if (written.length > LONGEST_DATE) return {}
  const text = written.trim().replace(WEEKDAY, '').replace(TIME, '')
  const either = (date?: string) => ({ 'day-first': date, 'month-first': date })

  const yearFirst =
    /^(\d{4})[-/.](\d\d?)[-/.](\d\d?)$/.exec(text) ?? /^(\d{4})(\d\d)(\d\d)$/.exec(text)
  if (yearFirst) return either(calendarDate(yearFirst[1], yearFirst[2], yearFirst[3]))

  const yearLast = /^(\d\d?)([-/.])(\d\d?)\2(\d{4})$/.exec(text)
  if (yearLast) {
    const [, a, separator, b, year] = yearLast
    const dayFirst = calendarDate(year, b, a)
    // No country writes the month first with dots.
    if (separator === '.') return either(dayFirst)
    return { 'day-first': dayFirst, 'month-first': calendarDate(year, a, b) }
  }

  const named = NAMED.exec(
    text.replace(/(?<=\d)(st|nd|rd|th|er)\b| de(?= )/gi, '').replace(/[\s,./-]+/g, ' '),
  )
  const month = named && monthNamed(named[2] ?? named[3])
  return month ? either(calendarDate(named[5], month, named[1] ?? named[4])) : {}
}

export const isDate = (written: string) => Object.values(readDate(written)).some(Boolean)

const YEARS = { first: 1700, last: 2100 }

function calendarDate(...parts: (string | number)[]): string | undefined {
  const [year, month, day] = parts.map(Number)
  if (year < YEARS.first || year > YEARS.last) return undefined
  return DateTime.utc(year, month, day).toISODate() ?? undefined
}

/** The one order that a date can be read in, if it is the likes of 25/03/2020. */
export function provenOrder(readings: DateReadings): DateOrder | undefined {
  if (Boolean(readings['day-first']) === Boolean(readings['month-first'])) return undefined
  return readings['day-first'] ? 'day-first' : 'month-first'
}

export function unreadableDate(written: string): string {
  return written
    ? `${quoted(written)} cannot be read as a date. Write it like 2020-03-31, with a year from ${YEARS.first} to ${YEARS.last}.`
    : 'the date is missing. Fill it in, or remove the row.'
}

export function ambiguousDate(written: string): string {
  return (
    `"${written}" could have the day or the month first, and no date in the file settles it. ` +
    'Give the date order (--date-order day-first or month-first), or write dates like 2020-03-31.'
  )
}
