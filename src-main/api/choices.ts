// The values that commands accept, for doors that offer them as choices.
export { DATE_ORDERS } from '../importers/dates'
export { STEP_NAMES } from '../pipeline/step'
export { TABLE_NAMES } from '../pipeline/tables/index'
export { FORMATS } from '../reports/formats'
export { AGGREGATES } from '../importers/series/daily'
export { TEMPLATES } from '../figures/templates'
export { PUBLIC_SOURCES } from './fetch'
export { IMPORT_KINDS, ROLE_NAMES } from './import'

export { DESIGNS } from '../audit/sampling'
export { DEMO_LANGUAGES } from '../demo/news'
