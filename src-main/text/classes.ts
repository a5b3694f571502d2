/** The classes of articles are also the components of GDP growth: the user's shocks, and noise last. */
export type ClassName = string

export const NOISE = 'noise'

/** With topics, each shock's class is split into one for each topic. Noise stays whole. */
export function subclassNames(classes: ClassName[], topics: string[]): string[] {
  if (topics.length === 0) return classes
  return [
    ...classes.slice(0, -1).flatMap((name) => topics.map((topic) => `${name}: ${topic}`)),
    NOISE,
  ]
}
