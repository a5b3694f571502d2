import { number, setting, text, whole } from './kinds'

export const CORPUS_SETTINGS = {
  'audit.auditor': setting(
    'Auditor',
    text,
    process.env.USER || process.env.USERNAME || 'Auditor',
    'The name that is kept with the labels given here. By default, your login.',
  ),
  'audit.noise': setting(
    'Guideline for noise',
    text,
    'About none of these, about several equally, or only a report of how things went, with no cause.',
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
