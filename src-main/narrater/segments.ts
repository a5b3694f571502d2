import { sum } from 'simple-statistics'
import type { FactorModel } from '../macro/factor-model'
import { planFilter, runFilter, runSmoother } from '../macro/kalman'
import { BURN_IN, simulate } from '../macro/simulate'
import { stateSpace } from '../macro/state-space'
import { range, softmax } from '../stats/arrays'
import { momentsOf } from '../stats/moments'
import { randomStream, type Random } from '../stats/random'

import type { NetworkConfig } from './config'
import { simulateMood, type MoodModel } from './mood'
import type { DrawText, LabelledText } from './texts'
import type { Knowledge, Row, Window } from './windows'

export interface Segment extends Window<LabelledText> {
  rows: (Row<LabelledText> & { components: number[] })[]
}

/** Appendix B.3: how a quarter's text is tied to its shocks. */
export interface Link {
  /** Of a softmax over the components' shares. At zero, classes are drawn in proportion to them. */
  temperature: number
  /** The chance that the text has anything to do with the quarter. */
  reliability: number
}

/** The benchmark's, and the four of the paper's robustness experiments. */
export const LINKS: Link[] = [
  { temperature: 0, reliability: 1 },
  ...[0.2, 0.6].flatMap((temperature) =>
    [1, 0.98].map((reliability) => ({ temperature, reliability })),
  ),
]

export interface Simulation {
  /** Segments take them in turn. */
  links: Link[]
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
  const { mood, newsCorrelation, links, seed } = simulation
  const classes = range(config.components)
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
  const scales = classes.map((c) => momentsOf(pilot.map(({ components }) => components[c])).sd)
  const shares = pilot.map(({ components }, i) => classChances(components, links[i % links.length]))
  const classWeights = classes.map(
    (c) => pilot.length / classes.length / sum(shares.map((s) => s[c])),
  )

  function textFor(components: number[], link: Link, draw: DrawText, random: Random): LabelledText {
    if (link.reliability < 1 && random.uniform() >= link.reliability)
      return draw(random.pick(classes), Math.tanh(random.normal()), random)
    const drawn = random.weighted(classChances(components, link))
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
    const path = economy.map(({ cycle, components }) => ({ cycle, noise: components.at(-1)! }))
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
        text: missing ? undefined : textFor(components, links[index % links.length], draw, random),
        mood: moods?.[t] ?? 0,
        components,
      }
    })
    return { rows, knowledge }
  }

  return { segment, classWeights }
}

function classChances(components: number[], { temperature }: Link): number[] {
  const total = components.reduce((size, value) => size + Math.abs(value), 0)
  const shares = components.map((value) => Math.abs(value) / total)
  return temperature ? softmax(shares.map((share) => share / temperature)) : shares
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
