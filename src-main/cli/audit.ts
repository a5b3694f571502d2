import { Option, type Command } from 'commander'
import { DESIGNS } from '../api/choices'
import type { Args } from '../api/types'
import { parsePairs, printTable, projectCommand } from './commands'
import { withProject } from './session'

export function addAuditCommands(program: Command): void {
  const audit = program.command('audit').description('check the automatic labels against people’s')

  projectCommand(audit, 'list', 'list the audits').action((path: string) =>
    withProject(path, async (engine) => printTable(engine, await engine.query('audits'))),
  )

  projectCommand(audit, 'draw', 'draw a sample of the labelled articles')
    .argument('<name>')
    .addOption(new Option('--design <design>', 'by default, class').choices(DESIGNS))
    .option('--size <articles>', 'by default, 90', Number)
    .option('--seed <seed>', 'by default, one more than any other audit’s', Number)
    .option('--no-blind', 'show the automatic labels to the auditor')
    .action(async (path: string, name: string, options: Omit<Args<'drawAudit'>, 'name'>) => {
      const { size } = await withProject(path, (engine) =>
        engine.query('drawAudit', { name, ...options }),
      )
      console.error(
        `Drew ${size} articles. Label them in the window, or save them with "audit sheet".`,
      )
    })

  projectCommand(audit, 'sheet', 'save the sample as a workbook; "import labels" takes it back')
    .argument('<name>')
    .argument('<file.xlsx>')
    .action((path: string, name: string, file: string) =>
      withProject(path, (engine) => engine.fileJob('saveAuditSheet', { name, path: file })),
    )

  projectCommand(audit, 'settle', 'decide the class of an article on which auditors differ')
    .argument('<id>')
    .argument('<class>', '"none" withdraws the verdict')
    .action((path: string, id: string, name: string) =>
      withProject(path, (engine) =>
        engine.query('settle', { id, class: name === 'none' ? null : name }),
      ),
    )

  projectCommand(
    audit,
    'try',
    'show class shares and audit scores under other anchors, keywords or percentile',
  )
    .argument('[key=value...]')
    .action((path: string, pairs: string[]) =>
      withProject(path, async (engine) => {
        const previews = await engine.query('tryRules', parsePairs(pairs))
        const { labelClasses } = await engine.query('status')
        const records = previews.flatMap(({ method, counts, audits }) =>
          (audits.length ? audits : [undefined]).map((scores) => ({
            method,
            ...Object.fromEntries(labelClasses.map((name, c) => [name, counts[c]])),
            audit: scores?.audit,
            accuracy: scores?.sampled.accuracy?.value,
            corpus_accuracy: scores?.reweighted?.accuracy?.value,
            kappa: scores?.kappa,
            cross_validated: scores?.crossValidated,
          })),
        )
        await printTable(engine, records)
      }),
    )

  projectCommand(audit, 'remove', 'remove a sample; people’s labels stay')
    .argument('<name>')
    .action((path: string, name: string) =>
      withProject(path, (engine) => engine.query('removeAudit', name)),
    )
}
