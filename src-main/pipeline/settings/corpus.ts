import { number, setting, text, whole } from './kinds'

export const CORPUS_SETTINGS = {
  'audit.auditor': setting(
    'Auditor',
    text,
    process.env.USER || process.env.USERNAME || 'Auditor',
    'The name that is kept with the labels given here. By default, your login.',
  ),
  'audit.demand': setting(
    'Guideline for demand',
    text,
    'Mainly about the wish or the means to spend: consumers, confidence, orders, investment, credit, taxes or interest rates. It would move output and prices the same way.',
    'Shown beside each article of an audit.',
  ),
  'audit.supply': setting(
    'Guideline for supply',
    text,
    'Mainly about the cost or the means of producing: inputs, energy, workers, shortages, harvests, technology or productivity. It would move output and prices opposite ways.',
    'Shown beside each article of an audit.',
  ),
  'audit.noise': setting(
    'Guideline for noise',
    text,
    'About neither, about both equally, or only a report of how things went, with no cause.',
    'Shown beside each article of an audit.',
  ),
  'duplicates.similarity': setting(
    'Similarity of duplicates',
    number(0.6, 1),
    '0.8',
    'The least share of their word pairs that two articles have in common.',
  ),
  'duplicates.months': setting(
    'Reach of duplicates',
    whole(1, 1200),
    '12',
    'How many months back an article’s original is looked for.',
  ),
}
