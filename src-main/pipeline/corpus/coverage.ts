import { groups, sum } from 'd3-array'
import { mean, sampleStandardDeviation } from 'simple-statistics'
import { countsBySource } from '../../project/tallies'
import { readExclusions } from '../../project/exclusions'
import type { Project } from '../../project/project'
import { range } from '../../stats/arrays'
import { monthName, monthOf } from '../../stats/periods'

/** Each source's articles by month, and its annual figures over the years in which the corpus runs. */
export async function sourceCoverage(project: Project) {
  const counts = await countsBySource(project)
  if (counts.length === 0) return { months: [], sources: [] }
  const [first, last] = [counts[0], counts.at(-1)!].map(({ month }) => monthOf(month))
  const yearOf = (month: number) => Math.floor(month / 12) - Math.floor(first / 12)
  const excluded = (await readExclusions(project)).sources
  const all = sum(counts, ({ count }) => count)
  const sources = groups(counts, ({ source }) => source).map(([source, rows]) => {
    const monthly = range(last - first + 1).fill(0)
    const annual = range(yearOf(last) + 1).fill(0)
    for (const { month, count } of rows) {
      monthly[monthOf(month) - first] = count
      annual[yearOf(monthOf(month))] += count
    }
    return {
      source,
      excluded: excluded.has(source),
      monthly,
      total: sum(annual),
      share: sum(annual) / all,
      annualMean: mean(annual),
      annualSd: annual.length > 1 ? sampleStandardDeviation(annual) : null,
      annualMin: Math.min(...annual),
      annualMax: Math.max(...annual),
    }
  })
  return {
    months: range(last - first + 1, first).map(monthName),
    sources: sources.sort((a, b) => b.total - a.total),
  }
}
