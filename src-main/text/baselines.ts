import { mean, sum } from 'simple-statistics'
import { argmax, range } from '../stats/arrays'

// Table 2's yardsticks, on the document-term matrix. A document is its terms' ids.

type Document = Int32Array

/** Multinomial, with Laplace's smoothing. The classes are taken as equally likely, as the simulations make them. */
export function fitNaiveBayes(
  documents: Document[],
  classes: number[],
  classCount: number,
): (document: Document) => number {
  const vocabulary = new Set(documents.flatMap((document) => [...document]))
  const models = range(classCount).map((c) => {
    const counts = new Map<number, number>()
    for (const document of documents.filter((_, i) => classes[i] === c))
      for (const term of document) counts.set(term, (counts.get(term) ?? 0) + 1)
    const total = sum([...counts.values()]) + vocabulary.size
    return (term: number) =>
      vocabulary.has(term) ? Math.log((1 + (counts.get(term) ?? 0)) / total) : 0
  })
  return (document) =>
    argmax(models.map((logChance) => document.reduce((total, term) => total + logChance(term), 0)))
}

const TOLERANCE = 1e-7
const MAX_SWEEPS = 300

/** The Lasso on term counts at each of the falling `penalties`, by coordinate descent on sparse columns. */
export function* lassoPath(
  documents: Document[],
  target: number[],
  penalties: number[],
  tolerance = TOLERANCE,
) {
  const n = documents.length
  const byTerm = new Map<number, number[]>()
  documents.forEach((document, row) =>
    document.forEach((term) => (byTerm.get(term) ?? byTerm.set(term, []).get(term)!).push(row)),
  )
  // A row is listed once for each use of the term, so a column needs no values.
  const columns = [...byTerm].map(([term, rows]) => {
    let squares = 0
    for (let i = 0, run = 0; i < rows.length; i++)
      squares += 2 * (run = rows[i] === rows[i - 1] ? run + 1 : 0) + 1
    return {
      term,
      rows: Int32Array.from(rows),
      mean: rows.length / n,
      variance: squares / n - (rows.length / n) ** 2,
      slope: 0,
    }
  })
  const usable = columns.filter(({ variance }) => variance > 1e-12)
  // The intercept is the mean of these, which is kept apart so that no column need be centred.
  const residuals = Float64Array.from(target)
  let intercept = mean(target)

  function sweep(some: typeof columns, penalty: number): number {
    let largest = 0
    for (const column of some) {
      const { rows, variance } = column
      let total = 0
      for (let i = 0; i < rows.length; i++) total += residuals[rows[i]]
      const free = total / n - column.mean * intercept + variance * column.slope
      const change =
        (Math.sign(free) * Math.max(0, Math.abs(free) - penalty)) / variance - column.slope
      if (change === 0) continue
      for (let i = 0; i < rows.length; i++) residuals[rows[i]] -= change
      intercept -= change * column.mean
      column.slope += change
      largest = Math.max(largest, variance * change ** 2)
    }
    return largest
  }

  for (const penalty of penalties) {
    for (let sweeps = 0; sweeps < MAX_SWEEPS && sweep(usable, penalty) > tolerance; sweeps++) {
      const active = usable.filter(({ slope }) => slope !== 0)
      while (sweep(active, penalty) > tolerance && sweeps < MAX_SWEEPS) sweeps++
    }
    const slopes = new Map(
      usable.filter(({ slope }) => slope !== 0).map(({ term, slope }) => [term, slope]),
    )
    const base = intercept
    yield (document: Document) =>
      document.reduce((total, term) => total + (slopes.get(term) ?? 0), base)
  }
}

const FOLDS = 5
const PENALTIES = range(12).map((step) => 0.1 / 2 ** step)

/** With the penalty that five-fold cross-validation prefers. */
export function fitLasso(documents: Document[], target: number[]): (document: Document) => number {
  const folds = range(FOLDS).map((fold) => {
    const isKept = (_: unknown, i: number) => i % FOLDS !== fold
    return lassoPath(documents.filter(isKept), target.filter(isKept), PENALTIES)
  })
  const errors: number[] = []
  // The small penalties cost most, so the path is left once its error has turned up.
  while (errors.length < PENALTIES.length && !(errors.at(-1)! > errors.at(-2)!)) {
    const fits = folds.map((path) => path.next().value!)
    errors.push(sum(documents.map((document, i) => (fits[i % FOLDS](document) - target[i]) ** 2)))
  }
  const best = argmax(errors.map((error) => -error))
  return [...lassoPath(documents, target, PENALTIES.slice(0, best + 1))][best]
}
