import type { Transform } from '../../api/types'

export const TRANSFORM_TITLES: Record<Transform, string> = {
  level: 'level',
  log: '100 × log',
  change1: '1-quarter change',
  change4: '4-quarter change',
  change8: '8-quarter change',
  growth1: '1-quarter growth, %',
  growth4: '4-quarter growth, %',
  growth8: '8-quarter growth, %',
}
