import { capitalised, joined } from '../format'
import { GLOSSARY } from '../glossary'
import { chart, table, type Ask, type Column, type Made } from './make'

export type Task = 'accuracy' | 'sentiment' | 'cycle'
const TASKS: Record<Task, string> = { accuracy: 'Class', sentiment: 'Sentiment', cycle: 'Cycle' }

/** Figure 4. `model` is trained, mixed, or the name of one of the other simulations. */
export async function permutations(ask: Ask, { model, task }: { model: string; task: Task }): Made {
  const found = await (model === 'trained'
    ? ask('diagnostics')
    : model === 'mixed'
      ? ask('mixed')
      : ask('experiments').then(({ simulations }) =>
          simulations?.find(({ name }) => name === model),
        ))
  if (!found) return undefined
  return chart(
    {
      title: `${TASKS[task]}, shuffled`,
      subtitle: `Times worse than intact, in ten shuffles of the ${model} model’s input`,
    },
    {
      type: 'spread',
      rows: found.permutations.map(({ input, rounds }) => ({
        name: capitalised(input),
        values: rounds.map((round) => round[task]),
      })),
    },
  )
}

export async function attentionMap(
  ask: Ask,
  { layer, title, head }: { layer: string; title: string; head: number },
): Made {
  const weights = (await ask('diagnostics'))?.attention[layer]?.[head]
  return (
    weights &&
    chart(
      { title: 'Attention', subtitle: `${title}, head ${head + 1}, on one held-out economy` },
      { type: 'heat', weights, across: 'Quarter that is read', down: 'Quarter that reads' },
    )
  )
}

type Scores = { name: string; accuracy: number; sentiment: number; cycle?: number }
const SCORES: Column<Scores>[] = [
  { title: 'Model', value: (row) => row.name },
  { title: 'Class accuracy', digits: 3, value: (row) => row.accuracy },
  { title: 'Sentiment RMSE', digits: 3, value: (row) => row.sentiment },
]

export async function baselines(ask: Ask): Made {
  const diagnosis = await ask('diagnostics')
  if (!diagnosis) return undefined
  const rows = Object.entries(diagnosis.baselines).flatMap(
    ([texts, { narrater, ...baseline }]): Scores[] => [
      { name: `Narrater, ${texts} texts`, ...narrater },
      { name: `Naive Bayes and Lasso, ${texts}`, ...baseline },
    ],
  )
  const note =
    'Naive Bayes gives the class and the Lasso the sentiment, from the document-term matrix of the same texts. Seen texts test memory; unseen ones are the guide to new articles.'
  return table({ title: 'Against word counts', note }, rows, SCORES, {
    strong: (row) => 'cycle' in row,
  })
}

export async function zeroShot(ask: Ask): Made {
  const result = await ask('zeroShot')
  if (!result) return undefined
  const { asked, failed, malformed, example } = result
  const note = joined(
    `Both are scored on the ${asked - failed - malformed} usable replies of ${asked}: ${failed} requests failed and ${malformed} replies were malformed.`,
    example && `The first: “${example}”`,
  )
  const rows: Scores[] = [
    { name: 'Narrater', ...result.narrater },
    { name: result.model, ...result.scores },
  ]
  return table({ title: 'Against a language model', note }, rows, [
    ...SCORES,
    { title: 'Cycle RMSE', digits: 3, value: (row) => row.cycle },
  ])
}

const TITLES: Partial<Record<string, string>> = {
  'no-text': 'No text (NoTxt)',
  'no-series': 'No series encoder (NoTS)',
  'text-compressed': 'Narrow, text compressed (TxtComp)',
  'series-expanded': 'Narrow, series expanded (TsExp)',
  'no-fine-tuning': 'No fine-tuning (NoFt)',
  'no-multitask': 'No class or sentiment task (noMTL)',
  mixed: 'Mixed frequency',
}
const NAME = {
  title: 'Model',
  value: ({ name }: { name: string }) => TITLES[name] ?? capitalised(name),
}
const RATIO = { title: 'Ratio', hint: 'Below one, the benchmark does better', muted: true }

export async function ablations(ask: Ask): Made {
  const rows = (await ask('experiments')).ablations
  if (!rows) return undefined
  const note =
    'All had the same training, and are scored on seen texts unless it says otherwise. The topic model’s accuracy is over its finer classes, and the mixed one’s is that of picking the true article of ten.'
  return table(
    { title: 'Ablations and variants', note },
    rows,
    [
      NAME,
      { title: 'Accuracy', digits: 3, value: (row) => row.accuracy },
      { ...RATIO, value: (row) => row.accuracyRatio },
      { title: 'Sentiment RMSE', digits: 3, value: (row) => row.sentiment },
      { ...RATIO, value: (row) => row.sentimentRatio },
      { title: 'Cycle RMSE', digits: 3, value: (row) => row.cycle },
      { ...RATIO, value: (row) => row.cycleRatio },
      {
        title: 'Unseen: accuracy',
        hint: GLOSSARY.unseen,
        digits: 3,
        value: (row) => row.unseenAccuracy,
      },
      { title: 'Unseen: cycle', hint: GLOSSARY.unseen, digits: 3, value: (row) => row.unseenCycle },
    ],
    { strong: ({ name }) => name === 'benchmark' },
  )
}

export async function simulations(ask: Ask, { chosen }: { chosen?: string }): Made {
  const rows = (await ask('experiments')).simulations
  if (!rows) return undefined
  return table(
    {
      title: 'Other simulations, tested on all five',
      note: 'Relative to the benchmark: below one is better than it.',
    },
    rows,
    [
      NAME,
      ...(Object.keys(TASKS) as Task[]).map((task) => ({
        title: TASKS[task],
        digits: 3,
        value: ({ ratios }: (typeof rows)[number]) => ratios[task],
      })),
    ],
    { key: ({ name }) => name, strong: ({ name }) => name === chosen },
  )
}
