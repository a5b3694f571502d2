/** Quarters are counted from year 0, so that the next quarter is `quarter + 1`. */
export type Quarter = number

export const QUARTER_PATTERN = /^(\d{4})Q([1-4])$/

export function parseQuarter(name: string): Quarter {
  const match = QUARTER_PATTERN.exec(name)
  if (!match) throw new Error(`"${name}" is not a quarter. Write it like 2010Q4.`)
  return Number(match[1]) * 4 + Number(match[2]) - 1
}

export function quarterName(quarter: Quarter): string {
  return `${Math.floor(quarter / 4)}Q${(quarter % 4) + 1}`
}

/** Reads the digits of `1986-04` or `1986-04-01`, so no time zone can move a date. */
export function quarterOf(date: string): Quarter {
  return Number(date.slice(0, 4)) * 4 + Math.floor((Number(date.slice(5, 7)) - 1) / 3)
}

export function firstDay(quarter: Quarter): string {
  const month = String((quarter % 4) * 3 + 1).padStart(2, '0')
  return `${String(Math.floor(quarter / 4)).padStart(4, '0')}-${month}-01`
}

/** Months are counted from year 0 too. */
export type Month = number

export const MONTH_PATTERN = /^\d{4}-(0[1-9]|1[0-2])$/

/** Of `1986-04` or `1986-04-01`. */
export function monthOf(date: string): Month {
  return Number(date.slice(0, 4)) * 12 + Number(date.slice(5, 7)) - 1
}

export function monthName(month: Month): string {
  return `${String(Math.floor(month / 12)).padStart(4, '0')}-${String((month % 12) + 1).padStart(2, '0')}`
}

const DAY_MS = 86_400_000

/** From 1. Both dates are parsed in UTC. */
export function dayOfQuarter(date: string): number {
  return (Date.parse(date) - Date.parse(firstDay(quarterOf(date)))) / DAY_MS + 1
}
