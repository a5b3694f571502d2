#!/usr/bin/env node
import { Argument, Command, Option } from 'commander'
import { description, version } from '../../package.json'
import { DEMO_LANGUAGES, FORMATS, STEP_NAMES, TABLE_NAMES } from '../api/choices'
import type { Args, StepName, TableName } from '../api/types'
import { addAuditCommands } from './audit'
import { parsePairs, projectCommand } from './commands'
import { addCorpusCommands } from './corpus'
import { addCycleCommands } from './cycle'
import { addDataCommands } from './data'
import {
  describeDevices,
  describeRuns,
  describeSettings,
  describeSkipped,
  describeStatus,
} from './describe'
import { addModelCommands } from './models'
import { addReportCommands } from './reports'
import { addCheckCommand } from './check'
import { addServeCommand } from './serve'
import { withProject } from './session'

const program = new Command('narrative-desk').description(description).version(version)

projectCommand(
  program,
  'demo',
  'simulate an economy and its news, and run every step; needs no network',
)
  .addOption(
    new Option('--language <language>', 'of the news; by default, english').choices(DEMO_LANGUAGES),
  )
  .action(async (path: string, options: Args<'demo'>) => {
    console.error(
      describeRuns(
        await withProject(path, (engine) => engine.job('demo', options), { create: true }),
      ),
    )
    console.error(
      `The economy is simulated. See its story with: narrative-desk export ${path} narrative`,
    )
  })

addDataCommands(program)

projectCommand(program, 'set', 'change settings, or list them all with their meanings')
  .argument('[key=value...]', 'an empty value restores the default')
  .action(async (path: string, pairs: string[]) => {
    const changes = parsePairs(pairs)
    if (pairs.length) await withProject(path, (engine) => engine.fileJob('setAsUser', changes))
    else
      console.log(describeSettings(await withProject(path, (engine) => engine.query('settings'))))
  })

projectCommand(
  program,
  'run',
  'bring the named steps and what they need up to date; with none, all that can run',
)
  .addArgument(new Argument('[step...]').choices(STEP_NAMES))
  .action(async (path: string, steps: StepName[]) => {
    const lines = await withProject(path, async (engine) => [
      describeRuns(await engine.job('run', steps)),
      ...(steps.length ? [] : describeSkipped(await engine.query('status'))),
    ])
    console.error(lines.join('\n'))
  })

projectCommand(program, 'status', 'show the data, and which results are current')
  .option('--json', 'as JSON')
  .action(async (path: string, { json }: { json?: boolean }) => {
    const status = await withProject(path, (engine) => engine.query('status'))
    console.log(json ? JSON.stringify(status, null, 2) : describeStatus(status))
  })

projectCommand(program, 'export', 'write a table to standard output or a file')
  .addArgument(new Argument('<table>').choices(TABLE_NAMES))
  .addOption(
    new Option('--format <format>', 'by default the file’s ending, or csv').choices(FORMATS),
  )
  .option('--out <file>')
  .action(
    async (
      path: string,
      table: TableName,
      { format, out }: { format?: Args<'exportTable'>['format']; out?: string },
    ) => {
      if (format === 'xlsx' && !out && process.stdout.isTTY)
        throw new Error('A workbook needs a file: add --out FILE.')
      const { notes, content } = await withProject(path, (engine) =>
        engine.fileJob('exportTable', { table, format, path: out }),
      )
      notes.forEach((note) => console.error(note))
      if (content) process.stdout.write(content)
    },
  )

program
  .command('doctor')
  .description('try each device that the networks could run on, and say how to enable the others')
  .action(async () =>
    console.log(
      describeDevices(
        await withProject(':memory:', (engine) => engine.job('doctor'), { create: true }),
      ),
    ),
  )

addCheckCommand(program)
addServeCommand(program)
addReportCommands(program)
addCycleCommands(program)
addModelCommands(program)
addAuditCommands(program)
addCorpusCommands(program)

// A reader such as `head` may stop early.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error
})

try {
  await program.parseAsync()
} catch (error) {
  console.error((error as Error).message)
  process.exitCode = 1
}
