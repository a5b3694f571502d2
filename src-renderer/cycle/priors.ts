import { host } from '../shell/host'
import { useNotices } from '../shell/notices'
import { useProject } from '../shell/project'

/** Sets a quarter's prior, or with an empty one removes it, and says what follows. */
export function usePriors() {
  const project = useProject()
  const notices = useNotices()
  return async (quarter: string, prior: { id?: string; text?: string }) => {
    const unused = await host.query('setPrior', { quarter, ...prior })
    await project.refresh()
    if (unused) notices.tell(`The prior for ${quarter} is not used. ${unused}`)
    else notices.tell(`The priors have changed. Run, or Update under Policy, to learn from them.`)
  }
}
