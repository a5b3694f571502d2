import { sum } from 'd3-array'
import type { LabellerName, Rate, Result } from '../../api/types'
import { capitalised, count, decimal, joined, listed, longDate, percent } from '../format'
import { GLOSSARY } from '../glossary'
import { chart, prose, table, type Ask, type Column, type Made } from './make'

export const LABELLER_TITLES: Record<LabellerName, string> = {
  embedding: 'Embedding',
  keywords: 'Keywords',
  classifier: 'Classifier',
  narrater: 'Narrater',
}

type Labeller = Result<'auditResults'>['labellers'][number]
/** By default the latest audit, and its first labeller as sampled. */
export type Audited = {
  audit?: string
  labeller?: LabellerName
  weighting?: 'sampled' | 'reweighted'
}

async function auditOf(ask: Ask, { audit: name, labeller, weighting = 'sampled' }: Audited) {
  const audit = (await ask('audits')).findLast(
    (one) => !name || one.name.toLowerCase() === name.toLowerCase(),
  )
  if (!audit) return undefined
  const results = await ask('auditResults', audit.name)
  const scored = results.labellers.filter(({ articles }) => articles > 0)
  const chosen = scored.find((one) => one.labeller === labeller) ?? scored.at(0)
  const { labelClasses: classes } = await ask('status')
  return { ...results, audit, scored, chosen, classes, weighting, scores: chosen?.[weighting] }
}

const interval = ({ low, high }: NonNullable<Rate>) =>
  `${decimal(100 * low, 0)}–${decimal(100 * high, 0)}`
const withInterval = <Row>(
  title: string,
  rate: (row: Row) => Rate | undefined,
  hint?: string,
): Column<Row>[] => [
  { title: `${title}, %`, hint, digits: 0, value: (row) => rate(row) && 100 * rate(row)!.value },
  { title: 'Interval', muted: true, value: (row) => (rate(row) ? interval(rate(row)!) : '') },
]
const BASIS = { sampled: 'As sampled', reweighted: 'Reweighted to the corpus' }
const CLOSE_CALLS = 'These are the closest calls, so the scores do not stand for the corpus.'
const orUndefined = (value: number | null) => (value === null ? 'undefined' : decimal(value, 2))

export async function auditScores(ask: Ask, args: Audited): Made {
  const found = await auditOf(ask, args)
  if (!found?.scores) return undefined
  const { audit, weighting, scored, chosen } = found
  const note = joined(
    `${audit.answered} of ${audit.size} articles are answered${audit.disputed ? `, and ${audit.disputed} in dispute are left out` : ''}. Intervals are 95%.`,
    audit.design === 'threshold' && CLOSE_CALLS,
    found.labellers.some((one) => one.labeller === 'narrater' && !one.articles) &&
      'The Narrater has learned from these answers, so only a new audit can score it.',
    scored.some(
      (one) => one.labeller === 'narrater' && one.articles < audit.answered - audit.disputed,
    ) && 'The Narrater is scored only on the articles that it has narrated and not learned from.',
  )
  return table(
    { title: 'Automatic labels against the auditors’', subtitle: BASIS[weighting], note },
    scored,
    [
      {
        title: 'Labeller',
        value: (row) =>
          LABELLER_TITLES[row.labeller] + (row.crossValidated ? ', cross-validated' : ''),
      },
      { title: 'Articles', digits: 0, value: (row) => row.articles },
      ...withInterval<Labeller>('Accuracy', (row) => row[weighting]?.accuracy),
      ...found.classes.map((name, c) => ({
        title: `F1, ${name}`,
        hint: GLOSSARY.f1,
        value: (row: Labeller) => row[weighting]?.classes[c]?.f1?.value,
      })),
      { title: 'Kappa, as sampled', hint: GLOSSARY.kappa, value: (row) => row.kappa },
    ],
    { key: (row) => row.labeller, strong: (row) => row === chosen },
  )
}

export async function auditClasses(ask: Ask, args: Audited): Made {
  const found = await auditOf(ask, args)
  if (!found?.scores) return undefined
  const { scores, classes, weighting, audit } = found
  const note = joined(
    weighting === 'sampled' &&
      audit.design === 'class' &&
      'The sample has as much of each class. Where the corpus is mostly noise, that overstates the recall of the others.',
  )
  return table(
    {
      title: `${LABELLER_TITLES[found.chosen!.labeller]}, by class`,
      subtitle: BASIS[weighting],
      note,
    },
    [...classes.keys()],
    [
      { title: 'Class', value: (c) => capitalised(classes[c]) },
      ...withInterval<number>('Precision', (c) => scores.classes[c]?.precision, GLOSSARY.precision),
      ...withInterval<number>('Recall', (c) => scores.classes[c]?.recall, GLOSSARY.recall),
      ...withInterval<number>('F1', (c) => scores.classes[c]?.f1, GLOSSARY.f1),
    ],
  )
}

export async function confusion(ask: Ask, args: Audited): Made {
  const found = await auditOf(ask, args)
  if (!found?.scores) return undefined
  const { scores, classes, weighting } = found
  const [scale, digits] = weighting === 'sampled' ? [1, 0] : [100 / sum(scores.confusion.flat()), 1]
  return table(
    {
      title: `${LABELLER_TITLES[found.chosen!.labeller]}, against the auditors`,
      subtitle: `${weighting === 'sampled' ? 'Articles' : 'Estimated per cent of the corpus'}, with the automatic class across`,
    },
    [...classes.keys()],
    [
      { title: 'Auditors said', value: (truth) => capitalised(classes[truth]) },
      ...classes.map((name, c) => ({
        title: capitalised(name),
        digits,
        value: (truth: number) => scale * scores.confusion[truth][c],
      })),
    ],
  )
}

export async function agreement(ask: Ask, args: Audited): Made {
  const found = await auditOf(ask, args)
  if (!found?.pairs.length) return undefined
  const note = `Krippendorff’s alpha is ${orUndefined(found.alpha)}. Labels by ${found.auditors.map(({ name, answers }) => `${name}: ${answers}`).join('; ')}.`
  return table({ title: 'Agreement between auditors', note }, found.pairs, [
    { title: 'Auditors', value: (pair) => pair.auditors },
    { title: 'Articles', digits: 0, value: (pair) => pair.articles },
    { title: 'Agreement, %', digits: 0, value: (pair) => pair.agreement && 100 * pair.agreement },
    { title: 'Kappa', hint: GLOSSARY.kappa, value: (pair) => pair.kappa },
  ])
}

export async function tones(ask: Ask, args: Audited): Made {
  const found = await auditOf(ask, args)
  if (!found?.tones.length) return undefined
  return chart(
    {
      title: 'The auditors’ tone and automatic sentiment',
      subtitle: `Rated articles: ${found.tones.length}. Spearman’s correlation is ${orUndefined(found.toneCorrelation)}.`,
    },
    {
      type: 'scatter',
      points: found.tones.map(({ tone, sentiment }) => [tone, sentiment]),
      x: { name: 'Auditors’ tone', min: 1, max: 5 },
      y: { name: 'Sentiment', min: -1, max: 1 },
    },
  )
}

const DESIGNS = {
  class: 'equally from each automatic class',
  period: 'equally from each fifth of the training period',
  threshold: 'from those nearest the labeller’s threshold',
}

export async function auditProse(ask: Ask, args: Audited): Made {
  const found = await auditOf(ask, args)
  if (!found?.chosen) return undefined
  const { audit, chosen, auditors, scored } = found
  const rate = (one: NonNullable<Rate>) => `${percent(one.value)} (95% interval ${interval(one)}%)`
  const own = chosen.sampled.accuracy!
  const rivals = scored
    .filter((other) => other !== chosen)
    .map(({ labeller, sampled: { accuracy } }) => {
      const overlaps = accuracy!.low <= own.high && own.low <= accuracy!.high
      return `The ${labeller === 'narrater' ? 'Narrater' : `${labeller} labeller`} scores ${percent(accuracy!.value)}${overlaps ? ', and as the intervals overlap, the difference may be chance' : ''}.`
    })
  return prose(
    `The audit ${audit.name}`,
    joined(
      `The audit “${audit.name}” drew ${count(audit.size)} articles on ${longDate(audit.drawn)}, ${DESIGNS[audit.design]}, with seed ${audit.seed}.`,
      `Of them, ${count(audit.answered)} were labelled, by ${listed(auditors.map(({ name }) => name))}, ${audit.blind ? 'without sight of' : 'with sight of'} the automatic labels.`,
      audit.disputed && `The scores leave out the ${audit.disputed} in dispute.`,
      auditors.length > 1
        ? `Among the auditors, Krippendorff’s alpha is ${orUndefined(found.alpha)}.`
        : 'With one auditor, the reliability of these labels is not measured.',
    ),
    joined(
      `The ${chosen.labeller} labeller agrees with the audit on ${rate(own)} of the sample${chosen.crossValidated ? ', cross-validated' : ''}, with a Cohen’s kappa of ${orUndefined(chosen.kappa)}.`,
      chosen.reweighted?.accuracy &&
        `Reweighted to the corpus, its accuracy is ${rate(chosen.reweighted.accuracy)}.`,
      audit.design === 'threshold' && CLOSE_CALLS,
      ...rivals,
    ),
  )
}
