import type { Day } from '../../narrater/days'
import type { Strength } from '../../narrater/strength'
import { cycleOf } from '../../narrater/validation'
import type { CloudWord } from '../../text/cloud'
import type { KeySentence } from '../../text/digest'
import type { ClassName } from '../../text/classes'
import type { Summary } from '../../text/summary'

/** Points of eight-quarter GDP growth, from the training sample's mean. */
export type Split = Record<ClassName, number> & { cycle: number }

export function splitOf(components: number[], classes: ClassName[]): Split {
  return {
    cycle: cycleOf(components),
    ...Object.fromEntries(classes.map((name, c) => [name, components[c]])),
  }
}

export interface Story extends Summary {
  id: string
  date: string
  source: string
  title: string
  class: ClassName
  sentiment: number
}

export interface NarrativeQuarter {
  quarter: string
  /** Eight-quarter growth in per cent, if it is known. */
  gdp: number | null
  realTime: Split
  smoothed: Split
  /** Half the width of a 90% interval for the real-time cycle. */
  margin: number
  inSample: boolean
  /** GDP of the quarter before was not known, so the filter projected it. */
  projected: boolean
  articles: number
  sentiment: number | null
  /** The chosen article, then its runners-up. */
  stories: Story[]
}

export interface Narrative {
  /** Of eight-quarter GDP growth in the training sample, in per cent. */
  meanGrowth: number
  gdpSeries: string
  classes: ClassName[]
  topics: string[]
  sources: string[]
  quarters: NarrativeQuarter[]
}

/** What is kept of a quarter under one rule. */
export interface Narrated<Extra = unknown> {
  /** In standardised units. */
  realTime: number[]
  news?: Extra & {
    /** The article's key. */
    chosen: number
    articles: number
    sources: string[]
    /** Of the encoder's sentiment over all of the quarter's articles. */
    meanSentiment: number
    stories: Story[]
    strength: Strength
  }
}

export interface GreedyExtra {
  days: Day[]
}

export interface PolicyExtra {
  cloud: CloudWord[]
  sentences: KeySentence[]
}
