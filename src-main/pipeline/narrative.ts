import type { ClassName } from '../text/classes'
import type { Summary } from '../text/summary'

/** Points of eight-quarter GDP growth, from the training sample's mean. */
export type Split = Record<ClassName | 'cycle', number>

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
  sources: string[]
  quarters: NarrativeQuarter[]
}
