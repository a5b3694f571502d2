import type { Result } from '../../api/types'
import { count, decimal, duration, longDate } from '../format'

type Card = Result<'models'>[number]['card']

const both = (read: (scores: Card['validation']['seen']) => number) => (card: Card) =>
  `${decimal(read(card.validation.seen), 3)} seen, ${decimal(read(card.validation.unseen), 3)} unseen`

const FACTS: Record<string, (card: Card) => string | null | undefined> = {
  Trained: ({ trained, seconds }) =>
    `${trained ? `${longDate(trained)}, ` : ''}in ${duration(seconds)}`,
  Device: ({ settings, threads }) =>
    `${settings.device}${threads ? `, ${threads} ${threads === 1 ? 'core' : 'cores'}` : ''}`,
  Seed: ({ settings }) => settings.seed,
  'End of training': ({ settings }) => settings['narrater.trainEnd'],
  Articles: ({ articles }) =>
    articles &&
    `${count(articles.count)} from ${articles.first.slice(0, 4)}, ${count(articles.labelled)} labelled`,
  Series: ({ series }) => series.join(', '),
  Classes: ({ classes, topics }) =>
    [classes.join(', '), topics.join(', ')].filter(Boolean).join('; by topic: '),
  'Class accuracy': both(({ accuracy }) => accuracy),
  'Sentiment RMSE': both(({ sentimentRmse }) => sentimentRmse),
  'Cycle RMSE': both(({ network }) => network.cycle),
}

/** The models' cards side by side: the facts, and then the settings in which they differ, or all. */
export function cardRows(models: Result<'models'>, showsAll: boolean) {
  const row = (title: string, read: (typeof FACTS)[string]) => ({
    title,
    cells: models.map(({ card }) => read(card) || '–'),
  })
  const keys = [...new Set(models.flatMap(({ card }) => Object.keys(card.settings)))]
  const differs = (key: string) =>
    !['seed', 'narrater.trainEnd'].includes(key) &&
    new Set(models.flatMap(({ card }) => card.settings[key] ?? [])).size > 1
  return [
    ...Object.entries(FACTS).map(([title, read]) => row(title, read)),
    { title: 'People’s labels learned', cells: models.map(({ taught }) => count(taught)) },
    ...keys
      .filter((key) => showsAll || differs(key))
      .map((key) => row(key, ({ settings }) => settings[key])),
  ]
}
