import { Option, type Command } from 'commander'
import { TEMPLATES } from '../api/choices'
import type { Args } from '../api/types'
import { projectCommand } from './commands'
import { withProject } from './session'

export function addReportCommands(program: Command): void {
  projectCommand(
    program,
    'report',
    'write a report that is drafted from the results, or a saved one',
  )
    .argument('<file>', 'ending in .pdf, .docx, .html or .md')
    .addOption(
      new Option('--template <name>', 'by default, all that there are results for').choices(
        TEMPLATES,
      ),
    )
    .option('--quarter <quarter>', 'of the note; by default, the last')
    .option('--audit <name>', 'by default, the last with answers')
    .addOption(
      new Option('--draft <title>', 'a report that was written in the window').conflicts([
        'template',
        'quarter',
        'audit',
      ]),
    )
    .option('--refresh', 'first bring the draft’s blocks up to date')
    .action(async (project: string, path: string, options: Omit<Args<'exportReport'>, 'path'>) => {
      const notes = await withProject(project, (engine) =>
        engine.fileJob('exportReport', { path, ...options }),
      )
      console.error(notes.join('\n'))
    })

  projectCommand(
    program,
    'recipe',
    'write the settings, seeds, model revisions and checksums behind the results',
  )
    .argument('[name]', 'the one that a report names; by default, the current one')
    .option('--out <file>')
    .action(async (project: string, name: string | undefined, { out }: { out?: string }) => {
      const { notes, content } = await withProject(project, (engine) =>
        engine.fileJob('saveRecipe', { name, path: out }),
      )
      notes.forEach((note) => console.error(note))
      if (content) process.stdout.write(content)
    })

  program
    .command('replay')
    .description('rebuild a recipe’s results, and report any difference')
    .argument('<recipe>')
    .argument('<project>', 'holds the recipe’s data; for the demo’s recipe it may be new')
    .action(async (recipe: string, project: string) => {
      const { name, tables, inCopy, differences } = await withProject(
        project,
        (engine) => engine.fileJob('replay', recipe),
        { create: true },
      )
      if (inCopy)
        console.error(
          'The project has results or settings of its own, so a copy was rebuilt and it was left as it is.',
        )
      console.log(
        differences.join('\n') ||
          `Identical to recipe ${name}: ${tables.join(', ') || 'the inputs'}.`,
      )
      if (differences.length) throw new Error(`The replay differs from recipe ${name}.`)
    })
}
