import type { Project } from '../../project/project'
import { resultValue } from '../../project/results'
import type { Table } from '../../reports/table'
import type { StepName } from '../step'

export interface TableSource {
  /** The step whose result the table shows. */
  step?: StepName
  build(project: Project): Promise<Table>
}

export function fromResult<Value>(step: StepName, build: (value: Value) => Table): TableSource {
  return { step, build: async (project) => build((await resultValue<Value>(project, step))!) }
}
