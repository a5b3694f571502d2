import { dot, logSoftmax, subtractScaled, type Numbers } from '../stats/arrays'
import { rewardTerms, weighted, type Choice, type RewardWeights } from './reward'

/** What a policy sees and is rewarded for. */
export interface PolicyDesign {
  weights: RewardWeights
  /** The reward's terms are standardised within each quarter. */
  isScaled: boolean
  /** The terms join equation 7's output as features. All are known when the choice is made. */
  seesTerms: boolean
  /** β. */
  sharpness: number
}

/** Each article's features φ, and its reward. */
export function assess(choice: Choice, design: PolicyDesign) {
  const terms = rewardTerms(choice, design.isScaled)
  const features = choice.candidates.map(({ fused }, i) => {
    const row = new Float64Array(fused.length + (design.seesTerms ? terms[i].length : 0))
    row.set(fused)
    if (design.seesTerms) row.set(terms[i], fused.length)
    return row
  })
  return { features, rewards: weighted(terms, design.weights) }
}

/** Equation 14, in logs. */
export function logPolicy(features: Float64Array[], theta: Numbers, sharpness: number): number[] {
  return logSoftmax(features.map((row) => sharpness * dot(row, theta)))
}

/** One quarter of equation 15. Both distributions are in logs. */
export interface Decision {
  features: Float64Array[]
  /** Equation 27. */
  target: number[]
  /** π₀, in proportion to exp(-RMSE). */
  baseline: number[]
}

export interface Objective {
  sharpness: number
  klWeight: number
  entropyWeight: number
}

/** Equation 15, and its gradient. */
export function policyLoss(decisions: Decision[], theta: Numbers, objective: Objective) {
  const { sharpness, klWeight, entropyWeight } = objective
  const gradient = new Float64Array(theta.length)
  let loss = 0
  for (const { features, target, baseline } of decisions) {
    const logs = logPolicy(features, theta, sharpness)
    const [policy, wanted] = [logs.map(Math.exp), target.map(Math.exp)]
    // The two penalties are the policy's mean of this cost.
    const costs = logs.map((log, a) => klWeight * (log - baseline[a]) + entropyWeight * log)
    const penalty = dot(policy, costs)
    loss += dot(wanted, target) - dot(wanted, logs) + penalty
    features.forEach((row, a) => {
      const slope = policy[a] - wanted[a] + policy[a] * (costs[a] - penalty)
      subtractScaled(gradient, -sharpness * slope, row)
    })
  }
  return { loss, gradient }
}
