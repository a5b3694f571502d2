// The values that commands accept, for doors that offer them as choices.
export { DATE_ORDERS } from '../importers/dates'
export { STEP_NAMES } from '../pipeline/step'
export { TABLE_NAMES } from '../pipeline/tables/index'
export { FORMATS } from '../reports/formats'
export { IMPORT_KINDS } from './import'

export { DESIGNS } from '../audit/sampling'
export { DEMO_LANGUAGES } from '../demo/news'
