import fc from 'fast-check'
import { mean } from 'simple-statistics'
import { expect, test } from 'vitest'
import { cohenKappa, krippendorffAlpha } from '../../src-main/audit/agreement'
import { crossValidateChoice } from '../../src-main/audit/cross-validation'
import { drawSample } from '../../src-main/audit/sampling'
import { corpusScores, sampleScores } from '../../src-main/audit/scores'
import { range } from '../../src-main/stats/arrays'
import { rankCorrelation } from '../../src-main/stats/moments'
import { randomStream } from '../../src-main/stats/random'
import { fitClassifier } from '../../src-main/text/classifier'
import reference from '../reference/audit.json'
import { expectClose } from '../support/numbers'

const cases = reference.truth.map((truth, i) => {
  return { truth, predicted: reference.predicted[i], stratum: reference.predicted[i] }
})

test.each([
  ['sampled', sampleScores(cases, 3)],
  ['reweighted', corpusScores(cases, 3, reference.populations)],
])('the %s scores equal scikit-learn’s', (name, { confusion, accuracy, classes }) => {
  const expected = reference[name]
  expectClose(confusion.flat(), expected.confusion.flat(), 1e-9)
  expect(accuracy.value).toBeCloseTo(expected.accuracy, 12)
  for (const measure of ['precision', 'recall', 'f1'])
    expectClose(
      classes.map((rates) => rates[measure].value),
      expected[measure],
      1e-12,
    )
})

test('kappa, Wilson’s interval and Spearman’s correlation equal Python’s', () => {
  expect(cohenKappa(cases.map((one) => [one.truth, one.predicted]))).toBeCloseTo(
    reference.kappa,
    12,
  )
  const { low, high } = sampleScores(cases, 3).accuracy
  expectClose([low, high], reference.accuracyInterval, 1e-12)
  expect(rankCorrelation(reference.tones, reference.sentiments)).toBeCloseTo(reference.spearman, 12)
})

test('alpha is 0.743 for Krippendorff’s four observers of twelve units', () => {
  // "Computing Krippendorff's Alpha-Reliability" (2011): nominal data, with some missing.
  const observers = ['123321412...', '1233224125.3', '.3332342251.', '12332441251.']
  const units = range(12).map((unit) =>
    observers.map((row) => row[unit]).filter((value) => value !== '.'),
  )
  expect(krippendorffAlpha(units)).toBeCloseTo(0.743, 3)
})

test('an audit that is all noise has full agreement, and no kappa or alpha', () => {
  const noise = range(9).map(() => ({ truth: 2, predicted: 2, stratum: 0 }))
  const { accuracy, classes } = sampleScores(noise, 3)
  expect([accuracy.value, classes[0].precision, classes[0].f1]).toEqual([1, null, null])
  expect(cohenKappa(noise.map(() => [2, 2]))).toBeNull()
  expect(krippendorffAlpha(noise.map(() => [2, 2]))).toBeNull()
  expect(corpusScores(noise, 3, [10, 10])).toBeUndefined()
})

test('the reweighted interval covers the corpus’s recall, which the sample overstates', () => {
  // Rows are automatic classes, and columns the chances of each true class.
  const chances = [
    [0.75, 0.05, 0.2],
    [0.05, 0.75, 0.2],
    [0.04, 0.04, 0.92],
  ]
  const recall = (0.1 * 0.75) / (0.1 * 0.75 + 0.1 * 0.05 + 0.8 * 0.04)
  const audits = range(100).map((seed) => {
    const random = randomStream('coverage', seed)
    return range(90).map((i) => ({
      truth: random.weighted(chances[i % 3]),
      predicted: i % 3,
      stratum: i % 3,
    }))
  })
  const covers = ({ classes: [{ recall: rate }] }) =>
    Number(rate.low <= recall && recall <= rate.high)
  expect(
    mean(audits.map((audit) => covers(corpusScores(audit, 3, [100, 100, 800])))),
  ).toBeGreaterThan(0.92)
  expect(mean(audits.map((audit) => covers(sampleScores(audit, 3))))).toBeLessThan(0.5)
})

test('the best of many coin tosses loses its lead under cross-validation, and a good rule keeps it', () => {
  const accuracies = range(30).map((seed) => {
    const random = randomStream('tuning', seed)
    const toss = () => range(60).map(() => random.below(2))
    const [truth, ...tried] = range(41).map(toss)
    const score = (rule) => mean(rule.map((value, i) => Number(value === truth[i])))
    const best = tried.toSorted((a, b) => score(b) - score(a))[0]
    expect(crossValidateChoice(truth, truth, tried)).toEqual(truth)
    return [score(best), score(crossValidateChoice(truth, best, tried))]
  })
  expect(mean(accuracies.map(([apparent]) => apparent))).toBeGreaterThan(0.62)
  expect(mean(accuracies.map(([, validated]) => validated))).toBeLessThan(0.57)
})

test('the classifier equals scikit-learn’s RidgeClassifier', () => {
  const examples = reference.profiles.map((profile, i) => ({ profile, class: reference.truth[i] }))
  const fitted = reference.profiles.map(
    fitClassifier(
      examples.filter((_, i) => i % 2 === 0),
      3,
    ),
  )
  expect(fitted.map((one) => one.class)).toEqual(reference.ridgeClasses)
  expectClose(
    fitted.map((one) => one.margin),
    reference.ridgeMargins,
    1e-7,
  )
})

test('a sample is as large as asked, balanced, without repeats, and fixed by its seed', () => {
  const member = fc.record({
    year: fc.integer({ min: 1990, max: 2009 }),
    automatic: fc.nat(2),
    margin: fc.double({ min: 0, max: 1, noNaN: true }),
  })
  const plans = fc.record({
    design: fc.constantFrom('class', 'period', 'threshold'),
    size: fc.integer({ min: 3, max: 40 }),
    seed: fc.nat(),
  })
  const property = fc.property(
    fc.array(member, { minLength: 1, size: 'medium' }),
    plans,
    (members, plan) => {
      const { items, populations } = drawSample(members, plan)
      expect(new Set(items.map((item) => item.member)).size).toBe(
        Math.min(plan.size, members.length),
      )
      expect(drawSample(members, plan).items).toEqual(items)
      const counts = populations.map((_, s) => items.filter(({ stratum }) => stratum === s).length)
      counts.forEach((count, s) =>
        expect(count).toBeGreaterThanOrEqual(Math.min(populations[s], Math.max(...counts) - 1)),
      )
      const nearer = (item) => members.filter(({ margin }) => margin < item.member.margin).length
      if (plan.design === 'threshold')
        expect(Math.max(...items.map(nearer))).toBeLessThan(2 * plan.size)
    },
  )
  fc.assert(property, { seed: 1 })
})
