import { mean, standardDeviation } from 'simple-statistics'
import { entropy } from '../stats/arrays'
import { momentsOf, zScore } from '../stats/moments'
import { BASE_MODELS, type OriginFits } from './race'

const ATTENTION_PARTS = ['breadth', 'dispersion', 'disagreement'] as const
export type AttentionParts = Record<(typeof ATTENTION_PARTS)[number], number>

export interface Attention {
  index: number
  raw: AttentionParts
  standardised: AttentionParts
}

/** The Narrative Attention Index at each origin: equations 17 to 21. */
export function attentionIndex(origins: OriginFits[]): Attention[] {
  const raws = origins.map((fits) => ({
    breadth: (fits.lasso.selected.length + fits.enet.selected.length) / 2,
    dispersion: entropy(fits.forest.importances),
    disagreement: standardDeviation(BASE_MODELS.map((model) => fits[model].forecast)),
  }))
  return raws.map((raw, t) => {
    const soFar = raws.slice(0, t + 1)
    const scores = ATTENTION_PARTS.map((part) =>
      zScore(raw[part], momentsOf(soFar.map((one) => one[part]))),
    )
    const [breadth, dispersion, disagreement] = scores
    return { index: mean(scores), raw, standardised: { breadth, dispersion, disagreement } }
  })
}
