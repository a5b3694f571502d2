export const ABLATIONS = [
  'none',
  'no-text',
  'no-series',
  'text-compressed',
  'series-expanded',
  'no-fine-tuning',
  'no-multitask',
] as const
export type Ablation = (typeof ABLATIONS)[number]

export interface NetworkConfig {
  /** That of the text encoder. */
  width: number
  heads: number
  /** Quarters in a window. */
  window: number
  series: number
  /** The shocks, and noise. */
  components: number
  /** Into how many classes each shock's is split. */
  topics: number
  /** The decoder reads the factor model's estimates and corrects them, not its own output. */
  anchored: boolean
  /** Series are standardised within each window, not by the training sample. */
  scaleByWindow: boolean
  ablation: Ablation
}

/** Whether a quarter has text, and its mean sentiment. */
export const CONTEXT_INPUTS = 2

/** The cycle; if anchored also GDP's gap from it, whether there is hindsight, and the anchor. */
export function decoderInputCount({ anchored, components }: NetworkConfig): number {
  return anchored ? 3 + components : 1
}

export const classCount = ({ components, topics }: NetworkConfig) => (components - 1) * topics + 1

const NARROWING = 8

/** Section 5.4: the width of the series' layers, and of the layers from where text joins them. */
export function widthsOf({ width, heads, ablation }: NetworkConfig): {
  series: number
  joint: number
} {
  const narrow = heads * Math.ceil(width / NARROWING / heads)
  if (ablation === 'text-compressed') return { series: narrow, joint: narrow }
  return { series: ablation === 'series-expanded' ? narrow : width, joint: width }
}
