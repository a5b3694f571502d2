import { sum } from 'simple-statistics'
import type { FactorModel } from '../macro/factor-model'
import { planFilter, runFilter, runSmoother } from '../macro/kalman'
import { BURN_IN, simulate } from '../macro/simulate'
import { stateSpace } from '../macro/state-space'
import { range } from '../stats/arrays'
import { momentsOf } from '../stats/moments'
import { randomStream, type Random } from '../stats/random'
import { CLASSES, NOISE } from '../text/classes'
import type { NetworkConfig } from './config'
import { simulateMood, type MoodModel } from './mood'
import type { DrawText, LabelledText } from './texts'
import type { Knowledge, Row, Window } from './windows'

export interface Segment extends Window<LabelledText> {
  rows: (Row<LabelledText> & { components: number[] })[]
}

export interface Simulation {
  model: FactorModel
  /** Without it the network is given no mood. */
  mood?: MoodModel
  /** Between an article's tone and the component that it reports. At 1, the paper's exact link. */
  newsCorrelation: number
  seed: number
}

export interface Simulator {
  /** Segment `index` is always the same economy, so none needs to be stored. */
  segment(index: number, draw: DrawText, purpose: 'training' | 'scoring'): Segment
  /** Inversely proportional to how often each class is drawn. */
  classWeights: number[]
}

const MISSING_QUARTER = 0.03
const LATE_CORPUS = 0.15
const PILOT_SEGMENTS = 500

/** Section 4.1: economies drawn from the factor model, with one labelled text for each quarter. */
export function createSimulator(config: NetworkConfig, simulation: Simulation): Simulator {
  const { mood, newsCorrelation, seed } = simulation
  const space = stateSpace(simulation.model)
  const length = BURN_IN + config.window + 1
  const economyOf = (index: number) => simulate(space, length, randomStream(seed, 'economy', index))
  // A decoder that is not anchored is told the true cycle, and so is the filter it is compared with.
  const measurements = config.anchored ? space.series : [...space.series, space.cycle]
  const plan = planFilter(
    space,
    measurements,
    range(length).map(() => measurements.map(() => true)),
  )

  const pilot = range(PILOT_SEGMENTS).flatMap((index) => economyOf(index).slice(BURN_IN))
  const scales = CLASSES.map((_, c) => momentsOf(pilot.map(({ components }) => components[c])).sd)
  const shares = pilot.map(({ components }) => classShares(components))
  const classWeights = CLASSES.map(
    (_, c) => pilot.length / CLASSES.length / sum(shares.map((s) => s[c])),
  )

  function textFor(components: number[], draw: DrawText, random: Random): LabelledText {
    const drawn = random.weighted(classShares(components))
    const reading =
      newsCorrelation === 1
        ? components[drawn]
        : (newsCorrelation * components[drawn]) / scales[drawn] +
          Math.sqrt(1 - newsCorrelation ** 2) * random.normal()
    return draw(drawn, Math.tanh(reading), random)
  }

  function segment(index: number, draw: DrawText, purpose: 'training' | 'scoring'): Segment {
    const random = randomStream(seed, 'news', index)
    const economy = economyOf(index)
    const readings = runFilter(
      plan,
      economy.map(({ series, cycle }) => [...series, cycle]),
    )
    const path = economy.map(({ cycle, components }) => ({ cycle, noise: components[NOISE] }))
    const moods = mood && simulateMood(mood, path, random)

    const training = purpose === 'training'
    const knowledge = training ? drawKnowledge(config, random) : 'real time'
    const smoothed = knowledge === 'hindsight' ? runSmoother(plan, readings) : undefined
    const firstText = training && random.uniform() < LATE_CORPUS ? random.below(config.window) : 0
    const rows = range(config.window, BURN_IN).map((t, row) => {
      const { components } = economy[t + 1]
      const missing = row < firstText || (training && random.uniform() < MISSING_QUARTER)
      return {
        series: readings[t].series,
        cycle: readings[t].cycle,
        anchor: smoothed?.[t + 1] ?? readings[t].forecast,
        text: missing ? undefined : textFor(components, draw, random),
        mood: moods?.[t] ?? 0,
        components,
      }
    })
    return { rows, knowledge }
  }

  return { segment, classWeights }
}

function classShares(components: number[]): number[] {
  const total = components.reduce((size, value) => size + Math.abs(value), 0)
  return components.map((value) => Math.abs(value) / total)
}

/** In real time every row is a last row, which trains forty nowcasts in a segment and not one. */
function drawKnowledge({ anchored }: NetworkConfig, random: Random): Knowledge {
  return random.pick([
    'real time',
    'real time',
    'later texts',
    anchored ? 'hindsight' : 'later texts',
  ])
}
