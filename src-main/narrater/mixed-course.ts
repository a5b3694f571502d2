import { bisectCenter, bisectLeft } from 'd3-array'
import { monthlyCycle, simulateMonthly, type MonthlyModel } from '../macro/monthly'
import type { Batch } from '../neural/model'
import { argmax, range, rowOf, stack } from '../stats/arrays'
import { randomStream, type Random } from '../stats/random'
import type { NetworkConfig } from './config'
import { componentTargets, textTargets, type Course } from './course'
import { mixedModel } from './loss'
import { MIXED_COMPONENTS } from './mixed-network'
import { createSimulator, type Simulation } from './segments'
import type { LabelledText } from './texts'
import { cycleOf } from './validation'
import { windowInputs, type Row } from './windows'

export interface MixedWindow {
  rows: Row<unknown>[]
  /** Three for each row, to the end of the quarter that is predicted. Undefined until published. */
  months: (number[] | undefined)[]
}

interface MixedSegment extends MixedWindow {
  offered: LabelledText[]
  answer: number
  truth: number[]
}

export interface Mixing {
  monthly: MonthlyModel
  /** How many of a quarter's months are out when it is narrated. */
  published: number
  /** How far in sentiment a false article is from the true one, at least, or else as far as can be. */
  gap: number
}

const OFFERED = 10
const NEIGHBOURS = 4
const LONGEST_DELAY = 12

const cycleAndNoise = (components: number[]) => [cycleOf(components), components.at(-1)!]

export function mixedInputs(
  network: NetworkConfig,
  series: number,
  windows: MixedWindow[],
): Batch['inputs'] {
  const { decoder } = windowInputs(
    network,
    windows.map(({ rows }) => ({ rows, knowledge: 'real time' })),
  )
  return {
    decoder,
    months: stack(
      windows.flatMap(({ months }) =>
        months.map((month) => (month ? [...month, 1] : new Float32Array(series + 1))),
      ),
    ),
    anchor: stack(
      windows.map(({ rows }) => (network.anchored ? cycleAndNoise(rows.at(-1)!.anchor) : [0, 0])),
    ),
  }
}

/** Appendix B.4: one article's sentiment is tanh of the cycle, and nine others' are far from it. */
export function mixedCourse(
  network: NetworkConfig,
  simulation: Simulation,
  mixing: Mixing,
): Course<MixedSegment> {
  const simulator = createSimulator(network, simulation)
  const series = mixing.monthly.loadings.length
  return {
    classes: OFFERED,
    model: () => mixedModel(network, series, OFFERED),
    quoting(texts) {
      const offer = offerFrom(texts, mixing.gap)
      return (index, purpose) => {
        const random = randomStream(simulation.seed, 'months', index)
        const { rows } = simulator.segment(index, () => texts[0], 'scoring')
        const cycle = rows.map(({ components }) => cycleOf(components))
        const usual = 3 - mixing.published
        const late =
          purpose === 'scoring'
            ? usual
            : random.pick([usual, usual, random.below(4), random.below(LONGEST_DELAY)])
        const months = simulateMonthly(mixing.monthly, monthlyCycle(cycle), random)
        const [right, ...wrong] = offer(Math.tanh(cycle.at(-1)!), random)
        const answer = random.below(OFFERED)
        return {
          ...{ rows, answer, offered: wrong.toSpliced(answer, 0, right) },
          months: months.map((month, t) => (t < months.length - late ? month : undefined)),
          truth: cycleAndNoise(rows.at(-1)!.components),
        }
      }
    },
    textsOf: ({ offered }) => offered,
    inputsOf(segments) {
      const truths = segments.map(({ truth }) => truth)
      return {
        ...mixedInputs(network, series, segments),
        ...textTargets(
          segments.flatMap(({ offered }) => offered),
          0,
        ),
        ...componentTargets('components', truths),
        ...componentTargets('prior', truths),
        classTarget: stack(
          segments.map(({ answer }) =>
            range(OFFERED).map((i) => Number(i === answer) / segments.length),
          ),
        ),
      }
    },
    casesOf: (segments, outputs) =>
      segments.map(({ rows, offered, answer, truth }, s) => ({
        ...{ text: offered[answer], truth, actual: answer },
        anchor: cycleAndNoise(rows.at(-1)!.anchor),
        components: [...rowOf(outputs.components, MIXED_COMPONENTS, s)],
        predicted: argmax(rowOf(outputs.classScores, OFFERED, s)),
        sentiment: outputs.sentiment[s * OFFERED + answer],
      })),
    swaps: {
      text: (segment, { offered }) => ({ ...segment, offered }),
      series: (segment, { months }) => ({ ...segment, months }),
    },
  }
}

/** The true text for a sentiment, and then the false ones. */
function offerFrom(texts: LabelledText[], gap: number) {
  const sorted = texts.toSorted((a, b) => a.sentiment - b.sentiment)
  const tones = sorted.map(({ sentiment }) => sentiment)
  return (tone: number, random: Random): LabelledText[] => {
    const nearest = bisectCenter(tones, tone) + random.below(2 * NEIGHBOURS + 1) - NEIGHBOURS
    const [below, above] = [
      bisectLeft(tones, tone - gap),
      tones.length - bisectLeft(tones, tone + gap),
    ]
    const wrong = range(OFFERED - 1).map((i) => {
      if (below + above < OFFERED)
        return sorted.at(tone - tones[0] > tones.at(-1)! - tone ? i : -1 - i)!
      return sorted.at(random.below(below + above) - above)!
    })
    return [sorted[Math.max(0, Math.min(sorted.length - 1, nearest))], ...wrong]
  }
}
