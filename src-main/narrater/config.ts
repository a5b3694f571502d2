import { CLASSES } from '../text/classes'

export interface NetworkConfig {
  /** That of the text encoder. */
  width: number
  heads: number
  /** Quarters in a window. */
  window: number
  series: number
  /** The decoder reads the factor model's estimates and corrects them, not its own output. */
  anchored: boolean
  /** Series are standardised within each window, not by the training sample. */
  scaleByWindow: boolean
}

/** Whether a quarter has text, and its mean sentiment. */
export const CONTEXT_INPUTS = 2

/** The cycle; if anchored also GDP's gap from it, whether there is hindsight, and the anchor. */
export function decoderInputCount({ anchored }: NetworkConfig): number {
  return anchored ? 3 + CLASSES.length : 1
}
