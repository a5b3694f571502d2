import { readOmissions, readRevisions } from '../../project/imports'
import { allObservations } from '../../project/series'
import { tableOf, type TableSource } from './source'
import { importHistory } from '../importing/journal'

export const DATA_TABLES = {
  series: {
    build: async (project) =>
      tableOf(await allObservations(project), {
        series: (row) => row.name,
        period: (row) => row.period,
        value: (row) => row.value,
      }),
  },
  imports: {
    build: async (project) =>
      tableOf(await importHistory(project), {
        import: (row) => row.key,
        time: (row) => row.time,
        kind: (row) => row.kind,
        can_undo: (row) => row.canUndo,
        report: (row) => row.report.join(' '),
      }),
  },
  omissions: {
    build: async (project) =>
      tableOf(await readOmissions(project), {
        import: (row) => row.import,
        file: (row) => row.file,
        row: (row) => row.row,
        reason: (row) => row.reason,
      }),
  },
  revisions: {
    build: async (project) =>
      tableOf(await readRevisions(project), {
        import: (row) => row.import,
        series: (row) => row.name,
        period: (row) => row.period,
        before: (row) => row.before,
        after: (row) => row.after,
      }),
  },
} satisfies Record<string, TableSource>
