import type { Command } from 'commander'
import type { Args } from '../api/types'
import { projectCommand } from './commands'
import { withProject } from './session'

export function addCheckCommand(program: Command): void {
  projectCommand(
    program,
    'check',
    'check the file, test for look-ahead on a cut copy, and run the placebo',
  )
    .option(
      '--cut <quarter>',
      'the last that the copy keeps; by default, halfway through the test period',
    )
    .option('--keep-model', 'do not label and train again, which takes most of the time')
    .action(async (path: string, options: Args<'check'>) => {
      const findings = await withProject(path, (engine) => engine.job('check', options))
      for (const { name, verdict, lines } of findings)
        console.log([`${name}: ${verdict}`, ...lines].join('\n  '))
      const failed = findings.find(({ verdict }) => verdict === 'failed')
      if (failed) throw new Error(`A check failed: ${failed.name.toLowerCase()}.`)
    })
}
