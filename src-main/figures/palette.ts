const LIGHT = {
  surface: '#ffffff',
  wash: '#efefea',
  sand: '#f8f4e9',
  line: '#e1e1db',
  ink: '#1b1f26',
  muted: '#5f6672',
  demand: '#2a6fb5',
  supply: '#d47d1c',
  noise: '#8d929b',
  teal: '#0f7d76',
  violet: '#7b52b8',
  olive: '#6f7810',
  rose: '#c2477e',
  brown: '#8a5a3b',
}
export type Palette = typeof LIGHT
export type Colour = keyof Palette

/** The window's style sheet takes these as variables. Reports are always light. */
export const PALETTES: Record<'light' | 'dark', Palette> = {
  light: LIGHT,
  dark: {
    surface: '#1c2027',
    wash: '#272c35',
    sand: '#2a2821',
    line: '#323843',
    ink: '#e9ebef',
    muted: '#9ca4b1',
    demand: '#5b9de0',
    supply: '#eda04c',
    noise: '#7a828f',
    teal: '#3fc1b7',
    violet: '#ae8ce6',
    olive: '#bcc64a',
    rose: '#ea84b1',
    brown: '#c79773',
  },
}

const FIXED: string[] = ['demand', 'supply', 'noise']
export const SPARE_COLOURS: Colour[] = ['violet', 'teal', 'olive', 'rose', 'brown']

type KnownClasses = Record<'classes' | 'labelClasses' | 'narratedClasses', string[]>

/** Demand, supply and noise have colours of their own. The user's other shocks take the spare ones in turn. */
export function classColour(
  name: string,
  { classes, labelClasses, narratedClasses }: KnownClasses,
): Colour {
  if (FIXED.includes(name)) return name as Colour
  const others = [...new Set([...classes, ...labelClasses, ...narratedClasses])].filter(
    (other) => !FIXED.includes(other),
  )
  return SPARE_COLOURS.at(others.indexOf(name) % SPARE_COLOURS.length)!
}
