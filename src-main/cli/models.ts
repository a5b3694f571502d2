import type { Command } from 'commander'
import { projectCommand } from './commands'
import { withProject } from './session'

export function addModelCommands(program: Command): void {
  const model = program
    .command('model')
    .description('manage the trained models; "export models" compares them')
  const onModel = (name: string, summary: string) =>
    projectCommand(model, name, summary).argument('<name>')

  projectCommand(model, 'list', 'list them; the active one has a star').action((path: string) =>
    withProject(path, async (engine) => {
      for (const { name, isActive } of await engine.query('models'))
        console.log(`${isActive ? '*' : ' '} ${name}`)
    }),
  )

  onModel('card', 'show a model’s data, settings and scores as JSON').action(
    (path: string, name: string) =>
      withProject(path, async (engine) =>
        console.log(JSON.stringify(await engine.query('modelCard', name), null, 2)),
      ),
  )

  onModel('use', 'narrate with this model').action((path: string, name: string) =>
    withProject(path, (engine) => engine.query('useModel', name)),
  )

  onModel('rename', 'give a model another name')
    .argument('<new-name>')
    .action((path: string, name: string, to: string) =>
      withProject(path, (engine) => engine.query('renameModel', { name, to })),
    )

  onModel('remove', 'delete a model').action((path: string, name: string) =>
    withProject(path, (engine) => engine.query('removeModel', name)),
  )

  onModel('save', 'save a model, without any article, for "import model"')
    .argument('<file.narrater>')
    .action((path: string, name: string, file: string) =>
      withProject(path, (engine) => engine.fileJob('saveModel', { name, path: file })),
    )
}
