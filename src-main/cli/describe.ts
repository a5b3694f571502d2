import { groups } from 'd3-array'
import type { Result } from '../api/types'

export function describeStatus({
  simulated,
  protocol,
  trainEnd,
  articles,
  series,
  features,
  steps,
}: Result<'status'>): string {
  const dates = articles.count ? `, ${articles.first} to ${articles.last}` : ''
  const lines = [
    ...(simulated ? ['A simulated economy: none of its figures or texts is real.'] : []),
    `articles  ${articles.count.toLocaleString('en-US')}${dates}`,
    `series    ${series}`,
    ...(features ? [`features  ${features}`] : []),
    `protocol  ${protocol}${trainEnd ? `, training to ${trainEnd}` : ''}`,
    '',
    ...steps.map(
      ({ step, state, reason }) => `${step.padEnd(16)}${state}${reason ? `: ${reason}` : ''}`,
    ),
  ]
  return lines.join('\n')
}

export function describeSettings(settings: Result<'settings'>): string {
  const describe = ({ key, value, isDefault, meaning }: Result<'settings'>[number]) =>
    `${key}=${value}${isDefault ? '' : '  (set)'}\n    ${meaning}`
  return settings.map(describe).join('\n')
}

export function describeRuns(runs: Result<'run'>): string {
  const times = runs.map(({ step, seconds }) => `${step} ${seconds.toFixed(1)} s`)
  return runs.length
    ? `Finished: ${times.join(', ')}.`
    : 'Nothing to do: the results are up to date.'
}

export function describeSkipped({ steps }: Result<'status'>): string[] {
  const blocked = steps.filter(({ state, onRequest }) => state === 'blocked' && !onRequest)
  return groups(blocked, ({ reason }) => reason).map(
    ([reason, some]) => `Skipped ${some.map(({ step }) => step).join(', ')}: ${reason}`,
  )
}
