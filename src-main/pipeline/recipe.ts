import { mean } from 'd3-array'
import { availableParallelism } from 'node:os'
import { z } from 'zod'
import manifest from '../../models/manifest.json'
import { version } from '../../package.json'
import { inputChecksums } from '../project/checksums'
import { readModels } from '../project/models'
import { isSimulated, type Project } from '../project/project'
import { readRecipe, storeRecipe } from '../project/reports'
import { extentOf } from '../project/tallies'
import { activeModel } from './models/library'
import { remembered } from './memory'
import { resolveSettings } from './settings/resolve'
import { stepStatuses } from './status'
import { digestOf, STEP_NAMES, type StepName } from './step'
import { TABLES, type TableName } from './tables/index'
import type { TableSource } from './tables/source'

export const recipeSchema = z.object({
  name: z.string(),
  program: z.string(),
  simulated: z.boolean(),
  steps: z.array(z.enum(STEP_NAMES)),
  inputs: z.record(z.string(), z.object({ count: z.number(), sha256: z.string() })),
  /** The revision of each pretrained model. */
  models: z.record(z.string(), z.string()),
  settings: z.record(z.string(), z.string()),
  /** For each column a checksum and, if it holds numbers, their mean. */
  results: z.record(
    z.string(),
    z.object({ rows: z.number(), columns: z.record(z.string(), z.string()) }),
  ),
})
export type Recipe = z.infer<typeof recipeSchema>

// Those of the tables that hold no clock times, and no text that only repeats the inputs.
const COMPARED: TableName[] = [
  ...([
    'labels',
    'decomposition',
    'validation',
    'narrative',
    'policy-narrative',
    'words',
    'nowcasts',
  ] as const),
  ...(['permutations', 'baselines', 'seeds', 'mixed', 'reward-versions', 'simulations'] as const),
  ...([
    'forecasts',
    'forecast-scores',
    'allocations',
    'portfolio-scores',
    'placebo',
    'nas-estimation',
  ] as const),
]

export async function resultChecksums(
  project: Project,
  steps: StepName[],
): Promise<Recipe['results']> {
  const results: Recipe['results'] = {}
  for (const name of COMPARED) {
    const source: TableSource = TABLES[name]
    if (!steps.includes(source.step!)) continue
    const { columns, rows } = await source.build(project)
    const describe = (index: number) => {
      const cells = rows.map((row) => row[index])
      const centre = mean(cells.filter((cell) => typeof cell === 'number'))
      return (
        digestOf(cells).slice(0, 12) +
        (centre === undefined ? '' : `, mean ${centre.toPrecision(6)}`)
      )
    }
    results[name] = {
      rows: rows.length,
      columns: Object.fromEntries(columns.map((column, i) => [column, describe(i)])),
    }
  }
  return results
}

const revisions: Partial<Record<string, { revision: string }>> = manifest

// Each block of a report asks, and this one reads a line for every article.
const articlesChecksum = async (project: Project) =>
  remembered(project, 'checksum', await extentOf(project, { withExcluded: true }), () =>
    inputChecksums(project, 'articles'),
  )

/** All that the project's current results rest on, named by its checksum. */
export async function basisOf(project: Project) {
  const { texts, values } = await resolveSettings(project)
  const statuses = Object.values(await stepStatuses(project, values))
  const active = await activeModel(project, values)
  // A network repeats only on the number of threads that it was trained on.
  const threads = (await readModels(project)).find(({ key }) => key === active)?.card.threads
  const pretrained = [
    values['labels.method'] === 'keywords' ? '' : texts['labels.model'],
    texts['narrater.encoder'],
  ]
  const basis = {
    program: version,
    simulated: await isSimulated(project),
    // The zero-shot baseline would send texts to an endpoint, and its answers do not repeat.
    steps: statuses.flatMap(({ step, state }) =>
      state === 'current' && step !== 'zero-shot' ? step : [],
    ),
    inputs: { ...(await articlesChecksum(project)), ...(await inputChecksums(project, 'others')) },
    models: Object.fromEntries(
      pretrained
        .filter((name) => /[/:\\]/.test(name))
        .map((name) => [name, revisions[name]?.revision ?? 'not pinned']),
    ),
    settings: {
      ...Object.fromEntries(Object.entries(texts).filter(([key]) => !key.startsWith('audit.'))),
      threads: String(threads || values.threads || availableParallelism()),
    },
  }
  const outdated = statuses.filter(
    ({ state, seconds }) => state !== 'current' && seconds !== undefined,
  )
  return {
    basis: { name: digestOf(basis).slice(0, 10), ...basis },
    outdated: outdated.map(({ title, onRequest }) => ({ title: title.toLowerCase(), onRequest })),
  }
}

/** It is kept in the project, so that a report's recipe can be had after the results have moved on. */
export async function currentRecipe(project: Project) {
  const { basis, outdated } = await basisOf(project)
  let recipe = await readRecipe<Recipe>(project, basis.name)
  if (!recipe) {
    recipe = { ...basis, results: await resultChecksums(project, basis.steps) }
    await project.transaction(() => storeRecipe(project, recipe!))
  }
  return { recipe, outdated }
}

export function basisDifferences(wanted: Recipe, found: Omit<Recipe, 'results'>): string[] {
  return [
    ...(wanted.program === found.program
      ? []
      : [
          `The recipe is from version ${wanted.program} of the program, and this is ${found.program}.`,
        ]),
    ...Object.entries(wanted.models).flatMap(([name, revision]) =>
      found.models[name] === revision
        ? []
        : `The model ${name} was at revision ${revision}, and is now at ${found.models[name]}.`,
    ),
    ...Object.entries(wanted.inputs).flatMap(([name, { count, sha256 }]) =>
      found.inputs[name]?.sha256 === sha256
        ? []
        : `The ${name} differ: the recipe has ${count} and the project ${found.inputs[name]?.count}.`,
    ),
  ]
}

export function resultDifferences(wanted: Recipe['results'], found: Recipe['results']): string[] {
  const meanOf = (column = '') => column.split(', mean ').at(1)
  return Object.entries(wanted).flatMap(([name, { rows, columns }]) => {
    const now = found[name]
    if (now?.rows !== rows) return `${name}: ${now?.rows ?? 'no'} rows, and the recipe has ${rows}.`
    const differing = Object.entries(columns).filter(
      ([column, checksum]) => now.columns[column] !== checksum,
    )
    const described = differing.map(
      ([column, checksum]) =>
        column +
        (meanOf(checksum) ? ` (mean ${meanOf(now.columns[column])}, was ${meanOf(checksum)})` : ''),
    )
    return differing.length ? `${name}: differs in ${described.join(', ')}.` : []
  })
}
