import { Option, type Command } from 'commander'
import type { Engine } from '../api/engine'
import type { Args, StepName } from '../api/types'
import { printTable, projectCommand } from './commands'
import { describeOverview, describeStory } from './describe'
import { withProject } from './session'

async function requireResult(engine: Engine, name: StepName): Promise<void> {
  const { state, reason, seconds } = (await engine.query('status')).steps.find(
    ({ step }) => step === name,
  )!
  if (seconds === undefined)
    throw new Error(`There is no such result yet. Run the ${name} step first.`)
  if (state !== 'current') console.error(`This is out of date: ${reason}`)
}

export function addCycleCommands(program: Command): void {
  projectCommand(
    program,
    'overview',
    'show the latest story, nowcast and equity weight, and what changed',
  ).action((path: string) =>
    withProject(path, async (engine) => {
      const overview = await engine.query('overview')
      const quarter = overview.quarter?.quarter
      const story =
        quarter === undefined
          ? undefined
          : await engine.query('story', { from: quarter, to: quarter })
      console.log(describeOverview(overview, story, await engine.query('status')))
    }),
  )

  projectCommand(program, 'story', 'show the words and key sentences of a quarter or a span')
    .argument('<from>', 'a quarter such as 2008Q4')
    .argument('[to]')
    .action((path: string, from: string, to: string = from) =>
      withProject(path, async (engine) => {
        await requireResult(engine, 'policy')
        console.log(describeStory(await engine.query('story', { from, to })))
      }),
    )

  projectCommand(
    program,
    'what-if',
    'show a quarter’s split had another of its articles been chosen',
  )
    .argument('<id>')
    .option('--policy', 'on the policy’s path, not the greedy rule’s')
    .action((path: string, id: string, { policy }: { policy?: boolean }) =>
      withProject(path, async (engine) => {
        await requireResult(engine, policy ? 'policy' : 'narrate')
        const { quarter, ...articles } = await engine.query('whatIf', {
          id,
          rule: policy ? 'policy' : 'greedy',
        })
        const records = Object.entries(articles).map(
          ([article, { id, title, probability, split }]) => {
            return { quarter, article, id, title, probability, ...split }
          },
        )
        await printTable(engine, records)
      }),
    )

  projectCommand(program, 'prior', 'set a quarter’s narrative prior; "export priors" lists them')
    .argument('<quarter>')
    .addOption(new Option('--id <id>', 'pin this article').conflicts(['text', 'remove']))
    .addOption(new Option('--text <text>', 'a reference text').conflicts('remove'))
    .option('--remove')
    .action(async (path: string, quarter: string, options: Omit<Args<'setPrior'>, 'quarter'>) => {
      if (Object.keys(options).length === 0)
        throw new Error('Give one of --id, --text and --remove.')
      const unused = await withProject(path, (engine) =>
        engine.query('setPrior', { quarter, ...options }),
      )
      console.error(
        unused ? `The prior is not used. ${unused}` : 'Run the policy step to learn again.',
      )
    })
}
