import { count, joined, listed, longDate } from '../format'
import { prose, table, type Ask, type Made } from './make'

// The project's own method, told from its settings.

async function settingsOf(ask: Ask) {
  const all = await ask('settings')
  return (name: string) => all.find(({ key }) => key === name)!.value
}

export async function dataProse(ask: Ask): Made {
  const [{ articles, series, protocol }, { sources }] = [await ask('status'), await ask('coverage')]
  const names = sources.map(({ source }) => source).filter(Boolean)
  return prose(
    'Data',
    joined(
      articles.count &&
        `The project holds ${count(articles.count)} articles dated ${longDate(articles.first!)} to ${longDate(articles.last!)}${names.length ? `, from ${names.length > 4 ? `${names.length} sources` : listed(names)}` : ''}.`,
      series && `It has ${count(series)} series, as last revised and not as first published.`,
      protocol === 'standard'
        ? 'It follows the standard protocol, in which nothing is fitted on later data than it is scored on.'
        : 'It follows the papers’ protocol, which tunes with hindsight.',
    ),
  )
}

export async function narraterProse(ask: Ask): Made {
  const narrative = await ask('narrative', 'greedy')
  if (!narrative) return undefined
  const [setting, { trainEnd }] = [await settingsOf(ask), await ask('status')]
  const shocks = listed(narrative.classes.slice(0, -1))
  const trained = (await ask('models')).find(({ isActive }) => isActive)?.card
  const own = (key: string) => trained?.settings[key] ?? setting(key)
  const labelling = {
    keywords: 'by lists of keywords',
    embedding: `by the nearness of their embeddings (${own('labels.model')}) to a description of each shock, at percentile ${own('labels.percentile')}`,
    classifier: `by a classifier on their embeddings (${own('labels.model')}), fitted to audited labels`,
  }[own('labels.method')]
  return prose(
    'The Narrater',
    `The business cycle is narrated with the method of Larsen and Thorsrud (2025), “Using Transformers and Reinforcement Learning to Narrate the Business Cycle”. Articles up to ${trainEnd} are labelled by machine as ${shocks}, or as noise, ${labelling}, and each gets a sentiment from −1 to +1.`,
    `A dynamic factor model with ${own('macro.lags')} lags is fitted to ${listed(trained?.series ?? [narrative.gdpSeries])} up to the same quarter. Sign restrictions tell its shocks apart. Economies are simulated from it, ${count(Number(own('narrater.segments')))} in all, and each simulated quarter is paired with a labelled article. A Transformer learns from them to read a quarter’s news and the earlier series, and to split eight-quarter GDP growth into ${shocks}, and noise.`,
    'In each real quarter every article is tried, and the one with the best reward tells the story. Real-time values use that quarter’s news and the series up to the quarter before. The split is only as good as the factor model’s sign restrictions.',
  )
}

export async function premiumProse(ask: Ask): Made {
  const forecasts = await ask('forecasts')
  if (!forecasts || forecasts.source === 'none') return undefined
  return prose(
    'Narrative Attention Shrinkage',
    `The equity premium is forecast with the method of Abeyie, Noonoo and Obijole (2026), “Narrative Risk and the Equity Premium”. The predictors are ${forecasts.description}, and the market’s return is ${forecasts.marketSeries}. From ${forecasts.months[0].month} on, a Lasso, an Elastic Net and a random forest are fitted to the months before each one that they forecast.`,
    'Narrative Attention Shrinkage weights the three by their past errors, at a temperature that moves with an index of attention. The equity weight is the forecast divided by risk aversion and the variance of past returns, within bounds.',
  )
}

const LONGEST = 160

export async function changedSettings(ask: Ask): Made {
  const rows = (await ask('settings')).filter(
    ({ key, isDefault }) =>
      (!isDefault || ['protocol', 'seed'].includes(key)) && !key.startsWith('audit.'),
  )
  return table(
    {
      title: 'Settings',
      note: 'All others have their defaults. The recipe lists every one in full.',
    },
    rows,
    [
      { title: 'Setting', value: ({ title }) => title },
      { title: 'Key', muted: true, value: ({ key }) => key },
      {
        title: 'Value',
        value: ({ value }) => (value.length > LONGEST ? `${value.slice(0, LONGEST)}…` : value),
      },
    ],
  )
}
