import { extent, groups } from 'd3-array'
import { range } from '../stats/arrays'
import { randomStream } from '../stats/random'

export const DESIGNS = ['class', 'period', 'threshold'] as const
export type Design = (typeof DESIGNS)[number]

export interface Member {
  year: number
  automatic: number
  margin: number | null
}

export interface Sample<T> {
  /** Shuffled, so that an article's place says nothing of its label. */
  items: { member: T; stratum: number }[]
  /** Each stratum's size. Empty where the sample cannot stand for the corpus. */
  populations: number[]
}

const PERIODS = 5
// Drawing among this many times the sample leaves the seed something to do.
const BORDERLINE_POOL = 2

/** As many from each stratum as from any other, or all of a stratum that is too small. */
export function drawSample<T extends Member>(
  members: T[],
  { design, size, seed }: { design: Design; size: number; seed: number },
): Sample<T> {
  const random = randomStream(seed, 'audit')
  const strata = stratify(members, design, size).map((stratum) => random.shuffled(stratum))
  const inTurn = range(size).flatMap((place) =>
    strata.flatMap((some, stratum) => (place in some ? { member: some[place], stratum } : [])),
  )
  return {
    items: random.shuffled(inTurn.slice(0, size)),
    populations: design === 'threshold' ? [] : strata.map((stratum) => stratum.length),
  }
}

function stratify<T extends Member>(members: T[], design: Design, size: number): T[][] {
  if (design === 'threshold') {
    if (members.some(({ margin }) => margin === null)) {
      throw new Error('Keyword labels have no threshold. Draw the sample by class or by period.')
    }
    return [members.toSorted((a, b) => a.margin! - b.margin!).slice(0, BORDERLINE_POOL * size)]
  }
  const [first, last] = extent(members, ({ year }) => year) as [number, number]
  const stratumOf = ({ year, automatic }: T) =>
    design === 'class' ? automatic : Math.floor((PERIODS * (year - first)) / (last - first + 1))
  return groups(members, stratumOf)
    .sort(([a], [b]) => a - b)
    .map(([, some]) => some)
}
