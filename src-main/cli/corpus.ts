import { Option, type Command } from 'commander'

import type { Args, Result } from '../api/types'
import { printTable, projectCommand } from './commands'
import { withProject } from './session'

type SearchOptions = Omit<Args<'search'>, 'query' | 'sentiment'> & {
  minSentiment?: number
  maxSentiment?: number
}

const record = ({
  id,
  date,
  source,
  title,
  label,
  excluded,
  before,
  hit,
  after,
}: Result<'articleList'>[number]) => ({
  ...{ id, date, source, title, class: label?.class, sentiment: label?.sentiment },
  ...{ excluded, before, hit, after },
})

export function addCorpusCommands(program: Command): void {
  projectCommand(program, 'search', 'find articles, and show the first match in context')
    .argument('[query]', 'words, "a phrase", word*, this OR that, NOT unwanted', '')
    .option('--from <date>', 'such as 2008, 2008-09 or 2008-09-15')
    .option('--to <date>')
    .option('--source <name>')
    .option('--class <class>')
    .option('--min-sentiment <number>', 'from -1 to 1', Number)
    .option('--max-sentiment <number>', 'from -1 to 1', Number)
    .option('--only-excluded')
    .addOption(new Option('--order <order>', 'by default, newest').choices(['newest', 'oldest']))
    .option('--limit <articles>', 'the most to list', Number, 50)
    .action(
      (path: string, query: string, { minSentiment, maxSentiment, ...filters }: SearchOptions) =>
        withProject(path, async (engine) => {
          const isBounded = (minSentiment ?? maxSentiment) !== undefined
          const { count, keys } = await engine.query('search', {
            ...filters,
            query,
            sentiment: isBounded ? [minSentiment ?? -1, maxSentiment ?? 1] : undefined,
          })
          const articles = await engine.query('articleList', { keys: [...keys], query })
          await printTable(engine, articles.map(record))
          console.error(`${count} found${count > keys.length ? `, ${keys.length} listed` : ''}.`)
        }),
    )

  projectCommand(program, 'similar', 'list the articles most like one')
    .argument('<id>')
    .action((path: string, id: string) =>
      withProject(path, async (engine) =>
        printTable(engine, (await engine.query('similar', { id, limit: 10 })).map(record)),
      ),
    )

  for (const [name, summary] of [
    ['exclude', 'leave articles or sources out of every analysis, without deleting them'],
    ['include', 'let excluded articles or sources back in'],
  ]) {
    projectCommand(program, name, summary)
      .argument('[id...]')
      .option('--source <name...>')
      .option(
        '--copies',
        'the near-duplicates that "run duplicates" found, but not their originals',
      )
      .action(
        async (
          path: string,
          ids: string[],
          { source, copies }: { source?: string[]; copies?: boolean },
        ) => {
          const { articles, sources } = await withProject(path, (engine) =>
            engine.query('exclude', { ids, sources: source, copies, excluded: name === 'exclude' }),
          )
          console.error(`Now excluded: ${articles} single articles and ${sources} sources.`)
        },
      )
  }
}
