import { AUDIT_TABLES } from './audit'
import { CORPUS_TABLES } from './corpus'
import { DATA_TABLES } from './data'
import { LAB_TABLES } from './lab'
import { NARRATER_TABLES } from './narrater'
import { NARRATIVE_TABLES } from './narrative'
import { NOWCAST_TABLES } from './nowcasts'
import { PREMIUM_TABLES } from './premium'
import type { TableSource } from './source'

export const TABLES = {
  ...CORPUS_TABLES,
  ...DATA_TABLES,
  ...NARRATER_TABLES,
  ...NARRATIVE_TABLES,
  ...NOWCAST_TABLES,
  ...AUDIT_TABLES,
  ...LAB_TABLES,
  ...PREMIUM_TABLES,
} satisfies Record<string, TableSource>

export type TableName = keyof typeof TABLES
export const TABLE_NAMES = Object.keys(TABLES) as TableName[]
