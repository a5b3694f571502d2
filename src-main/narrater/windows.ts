import { GDP } from '../macro/panel'
import type { Batch } from '../neural/model'
import { momentsOf, zScore } from '../stats/moments'

import { CONTEXT_INPUTS, decoderInputCount, type NetworkConfig } from './config'

/** What the network is given to narrate one quarter. Simulated and real quarters share it. */
export interface Row<Text> {
  /** Of the quarter before. */
  series: number[]
  cycle: number
  /** The factor model's components for the quarter itself. */
  anchor: number[]
  text?: Text
  /** The quarter's standardised mean sentiment. */
  mood: number
}

/**
 * What a row may know beyond its own past: nothing, the window's later texts, or those and, through
 * its anchor, the later series too.
 */
export type Knowledge = 'real time' | 'later texts' | 'hindsight'

export interface Window<Text> {
  /** At most `config.window` of them. */
  rows: Row<Text>[]
  knowledge: Knowledge
}

/** The network's inputs, other than the texts themselves. */
export function windowInputs(config: NetworkConfig, windows: Window<unknown>[]): Batch['inputs'] {
  const size = config.window
  const decoderColumns = decoderInputCount(config)
  const table = (columns: number) => new Float32Array(windows.length * size * columns)
  const inputs = {
    series: table(config.series),
    decoder: table(decoderColumns),
    anchor: table(config.components),
    context: table(CONTEXT_INPUTS),
    hiddenTexts: table(size).fill(1),
  }

  windows.forEach(({ rows, knowledge }, w) => {
    const scale = config.scaleByWindow ? windowScaler(rows) : (series: number[]) => series
    rows.forEach(({ series, cycle, anchor, text, mood }, r) => {
      const at = w * size + r
      const hindsight = Number(knowledge === 'hindsight')
      const decoder = config.anchored ? [cycle, series[GDP] - cycle, hindsight, ...anchor] : [cycle]
      inputs.series.set(scale(series), at * config.series)
      inputs.decoder.set(decoder, at * decoderColumns)
      if (config.anchored) inputs.anchor.set(anchor, at * config.components)
      if (text !== undefined) inputs.context.set([1, mood], at * CONTEXT_INPUTS)
      inputs.hiddenTexts.fill(
        0,
        at * size,
        at * size + (knowledge === 'real time' ? r + 1 : rows.length),
      )
    })
  })
  return inputs
}

/** The input `vectors`: each text as the encoder read it, or zeros. */
export function textVectors(width: number, texts: (Float32Array | undefined)[]): Float32Array {
  const vectors = new Float32Array(texts.length * width)
  texts.forEach((vector, row) => vector && vectors.set(vector, row * width))
  return vectors
}

function windowScaler(rows: Row<unknown>[]): (series: number[]) => number[] {
  const moments = rows[0].series.map((_, i) => momentsOf(rows.map((row) => row.series[i])))
  return (series) => series.map((value, i) => zScore(value, moments[i]))
}
