import { rootMeanSquare } from 'simple-statistics'
import { expect, test } from 'vitest'
import { fitLasso, fitNaiveBayes, lassoPath } from '../../src-main/text/baselines'
import reference from '../reference/baselines.json'
import { expectClose } from '../support/numbers'

const documents = reference.documents.map((terms) => Int32Array.from(terms))
const [training, target] = [documents.slice(0, 60), reference.target.slice(0, 60)]

test('Naive Bayes equals scikit-learn’s', () => {
  expect(documents.map(fitNaiveBayes(training, reference.classes, 3))).toEqual(reference.naiveBayes)
})

test('the Lasso equals scikit-learn’s, and tuned comes near the planted noise of 0.2', () => {
  const path = [...lassoPath(training, target, [0.1, 0.01], 1e-20)]
  expectClose(
    path.map((predict) => documents.map(predict)),
    reference.lasso,
    1e-7,
  )
  const predict = fitLasso(training, target)
  expect(
    rootMeanSquare(
      documents.map((document, i) => predict(document) - reference.target[i]).slice(60),
    ),
  ).toBeLessThan(0.27)
})
