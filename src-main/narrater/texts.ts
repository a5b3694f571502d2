import { hash } from 'node:crypto'
import { bisectCenter, bisectLeft, bisectRight, max } from 'd3-array'
import { quantile } from 'simple-statistics'
import { range } from '../stats/arrays'
import { randomStream, type Random } from '../stats/random'
import { NOISE } from '../text/classes'
import type { Label } from '../text/labels'

export interface LabelledText extends Label {
  tokens: Int32Array
  /** What the network must answer: the class, or with topics its part of it. */
  subclass: number
}

export interface TextSplit {
  /** What the simulated segments quote: clear cases, as many of each class. */
  seen: LabelledText[]
  /** More for the encoder to learn from. */
  extra: LabelledText[]
  /** Held out of all training, borderline cases too. */
  unseen: LabelledText[]
}

const HELD_OUT = 0.1
// The share of each class that is too close to call. Quoting those would make the network memorise
// them, and do worse on new texts.
const BORDERLINE = { noise: 0.12, fundamental: 0.15 }
export const MIN_CLASS_SIZE = 10

/** A text that repeats counts once, so that no copy of a held-out text is trained on. */
export function splitTexts(
  texts: LabelledText[],
  classes: string[],
  perClass: number,
  seed: number,
): TextSplit {
  const auditedLast = texts.toSorted((a, b) => Number(a.audited ?? 0) - Number(b.audited ?? 0))
  const distinct = new Map(auditedLast.map((text) => [hash('md5', text.tokens.join()), text]))
  const shuffled = randomStream(seed, 'split').shuffled([...distinct.values()])
  const parts = classes.map((name, index) => {
    const members = shuffled.filter((text) => text.class === index)
    if (members.length < MIN_CLASS_SIZE) {
      throw new Error(
        `Only ${members.length} different texts are labelled ${name}, and training needs ` +
          `${MIN_CLASS_SIZE}. Import more articles or change the labels' anchors or keywords.`,
      )
    }
    // People's labels are too dear to hold out, and are quoted first: only quoted texts teach classes.
    members.sort((a, b) => Number(a.audited ?? 0) - Number(b.audited ?? 0))
    const rest = members.splice(Math.ceil(members.length * HELD_OUT))
    const floor = quantile(
      rest.map((text) => text.clarity),
      name === NOISE ? BORDERLINE.noise : BORDERLINE.fundamental,
    )
    const clear = rest.filter((text) => text.clarity >= floor)
    const seen = new Set(
      [...new Set([...rest.filter((text) => text.audited), ...clear])].slice(0, perClass),
    )
    return [members, [...seen], rest.filter((text) => !seen.has(text))]
  })
  const [unseen, seen, extra] = [0, 1, 2].map((part) => parts.flatMap((split) => split[part]))
  return { seen, extra, unseen }
}

export type DrawText = (classIndex: number, sentiment: number, random: Random) => LabelledText

const NEIGHBOURS = 4

/** Draws a text of the class from the few whose sentiment is nearest, ties included. */
export function textPool(texts: LabelledText[]): DrawText {
  const classes = range(max(texts, (text) => text.class)! + 1).map((index) => {
    const members = texts
      .filter((text) => text.class === index)
      .sort((a, b) => a.sentiment - b.sentiment)
    return { members, sentiments: members.map((text) => text.sentiment) }
  })
  return (classIndex, sentiment, random) => {
    const { members, sentiments } = classes[classIndex]
    const nearest = sentiments[bisectCenter(sentiments, sentiment)]
    const first = Math.max(0, bisectLeft(sentiments, nearest) - NEIGHBOURS)
    const end = Math.min(members.length, bisectRight(sentiments, nearest) + NEIGHBOURS)
    return members[first + random.below(end - first)]
  }
}
