import { argmax, range } from '../stats/arrays'

const FOLDS = 5

/** Each case's prediction by a rule that `fit` made without it. The cases come in random order. */
export function outOfFold<T, P>(cases: T[], fit: (training: T[]) => (held: T) => P): P[] {
  const rules = range(FOLDS).map((fold) => fit(cases.filter((_, i) => i % FOLDS !== fold)))
  return cases.map((held, i) => rules[i % FOLDS](held))
}

/**
 * Cross-validates a choice made by eye. The `chosen` rule counts as the winner among the `tried`
 * ones that it beat or tied, and that contest is held again without each fold. So a rule that won
 * by luck loses its lead, and one that is plainly better keeps it.
 */
export function crossValidateChoice<P>(truth: P[], chosen: P[], tried: P[][]): P[] {
  const all = range(truth.length)
  const hits = (rule: P[], among: number[]) => among.filter((i) => rule[i] === truth[i]).length
  const rivals = [chosen, ...tried.filter((rule) => hits(rule, all) <= hits(chosen, all))]
  return outOfFold(all, (training) => {
    const winner = rivals[argmax(rivals.map((rule) => hits(rule, training)))]
    return (held) => winner[held]
  })
}
