import { setImmediate as breathe } from 'node:timers/promises'
import { chunks, range } from '../stats/arrays'
import { randomStream } from '../stats/random'
import { linearFitter, type OriginFits } from './race'
import type { Sample } from './sample'

const BLOCK_MONTHS = 12

/**
 * The predictors' months shuffled in blocks. That keeps their persistence and their links to each
 * other, and breaks their link to returns. The live month, which cannot be scored, is left out.
 */
export function shuffledSample({ x, y }: Sample, seed: number, shuffle: number): Sample {
  const blocks = chunks(x.slice(0, y.length), BLOCK_MONTHS)
  return { x: randomStream(seed, 'placebo', shuffle).shuffled(blocks).flat(), y }
}

/** The race without the forest. */
export async function linearRace(sample: Sample, firstOrigin: number, afterMonth: () => void) {
  const fit = linearFitter(sample, firstOrigin)
  const fits: Pick<OriginFits, 'lasso' | 'enet'>[] = []
  for (const t of range(sample.x.length - firstOrigin, firstOrigin)) {
    fits.push(fit(t, fits.at(-1)))
    afterMonth()
    // Lets a request to cancel arrive.
    await breathe()
  }
  return fits
}

/** The chance of an R² as high as the real one without any link, counting the real one. */
export function placeboP(real: number, shuffled: number[]): number {
  return (1 + shuffled.filter((value) => value >= real).length) / (1 + shuffled.length)
}
