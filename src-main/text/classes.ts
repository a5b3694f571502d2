/** The classes of articles, which are also the components of GDP growth. Noise is the last. */
export const CLASSES = ['demand', 'supply', 'noise'] as const
export type ClassName = (typeof CLASSES)[number]
export const NOISE = CLASSES.length - 1

/** -1 for a name that is no class. */
export const classIndex = (name: string) => CLASSES.indexOf(name as ClassName)
