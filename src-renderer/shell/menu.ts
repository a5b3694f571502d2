import type { MenuChoice } from '../../src-main/api/types'
import { useImports } from '../data/store'
import { useReports } from '../reports/store'
import { host } from './host'
import { useProject } from './project'

/** Does what was chosen in the app's menu, where it can be done now. */
export async function followMenu(choice: MenuChoice): Promise<unknown> {
  const project = useProject()
  const isIdle = project.file && !project.busy
  const { mayLeave } = useReports()
  switch (choice) {
    case 'New project…':
      return !project.busy && (await mayLeave()) && project.open(host.createProject())
    case 'Open…':
      return !project.busy && (await mayLeave()) && project.open(host.openProject())
    case 'Opened':
      return project.open(host.currentProject())
    case 'Close project':
      return (await mayLeave()) && project.close()
    case 'Import files…':
      return isIdle && useImports().pick()
    case 'Run':
      return isIdle && project.run()
    case 'Cancel':
      return project.busy && project.cancel()
    default:
      project.view = choice
  }
}
