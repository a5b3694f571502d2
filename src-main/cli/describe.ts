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
      ({ step, state, reason }) => `${step.padEnd(17)}${state}${reason ? `: ${reason}` : ''}`,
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
    ? [
        `Finished: ${times.join(', ')}.`,
        ...runs.flatMap(({ step, note }) => (note ? `${step}: ${note}` : [])),
      ].join('\n')
    : 'Nothing to do: the results are up to date.'
}

export function describeSkipped({ steps }: Result<'status'>): string[] {
  const blocked = steps.filter(({ state, onRequest }) => state === 'blocked' && !onRequest)
  return groups(blocked, ({ reason }) => reason).map(
    ([reason, some]) => `Skipped ${some.map(({ step }) => step).join(', ')}: ${reason}`,
  )
}

export function describeDevices(devices: Result<'doctor'>): string {
  const finding = ({ fault, milliseconds, difference, isFastest }: Result<'doctor'>[number]) =>
    fault ??
    `A training step takes ${milliseconds!.toFixed(0)} ms${difference === undefined ? '' : `, and agrees within ${difference.toExponential(0)}`}.${isFastest ? ' device=auto takes this one.' : ''}`
  return devices
    .map((one) => `${one.device.padEnd(12)}${one.title}\n            ${finding(one)}`)
    .join('\n')
}

const LISTED_WORDS = 20

export function describeStory({ articles, words, sentences }: Result<'story'>): string {
  if (articles === 0) return 'No narrated article is dated in these quarters.'
  return [
    words
      .slice(0, LISTED_WORDS)
      .map(({ word }) => word)
      .join(', '),
    '',
    ...sentences.map(({ date, id, sentence }) => `${sentence} [${date}, ${id}]`),
  ].join('\n')
}

export function describeOverview(
  { quarter, holding, changes }: Result<'overview'>,
  story: Result<'story'> | undefined,
  { steps, simulated }: Result<'status'>,
): string {
  const { nowcast, realTime = {} } = quarter ?? {}
  const stale = steps.filter(({ state, onRequest }) => state === 'out of date' && !onRequest)
  const lines = [
    simulated && 'A simulated economy: none of its figures or texts is real.',
    quarter && `${quarter.quarter}    ${quarter.stories[0].headline}`,
    quarter &&
      `split     ${Object.entries<number>(realTime)
        .map(([part, value]) => `${part} ${value.toFixed(1)}`)
        .join(', ')}`,
    nowcast &&
      `nowcast   ${nowcast.values.headline.toFixed(1)}%${nowcast.margin ? ` ±${nowcast.margin.toFixed(1)}` : ''} over eight quarters; ` +
        `factor model ${nowcast.values.dfm.toFixed(1)}%, carry-over ${nowcast.values.carryOver.toFixed(1)}%`,
    story?.words.length &&
      `words     ${story.words
        .slice(0, 10)
        .map(({ word }) => word)
        .join(', ')}`,
    holding &&
      `equities  ${(100 * holding.weight).toFixed(0)}% for ${holding.month}, on a forecast premium of ${(100 * holding.forecast).toFixed(2)}%`,
    ...(changes
      ? [`Since ${changes.since.slice(0, 10)}:`, ...changes.lines.map((line) => `  ${line}`)]
      : []),
    ...stale.map(({ step, reason }) => `Out of date: ${step}, as ${reason}`),
  ]
  return lines.filter(Boolean).join('\n') || 'There are no results yet. Import data, and use "run".'
}
