import { readFile } from 'node:fs/promises'
import { basename } from 'node:path'
import { parse, stringify } from 'yaml'
import { z } from 'zod'
import { DEMO_LANGUAGES } from '../demo/news'
import { explained } from '../importers/file-error'
import { forgetAll } from '../pipeline/memory'
import {
  basisDifferences,
  basisOf,
  currentRecipe,
  recipeSchema,
  resultChecksums,
  resultDifferences,
  type Recipe,
} from '../pipeline/recipe'
import { runSteps } from '../pipeline/run'
import { changeSettings } from '../pipeline/settings/resolve'
import { articleCount } from '../project/articles'
import { forgetResults, withCopy } from '../project/copies'
import { storedSettings } from '../project/settings'
import { readRecipe } from '../project/reports'
import { resultInputs } from '../project/results'
import { countSeries } from '../project/series'
import { saveFile } from '../reports/save'
import { command, type Context } from './command'
import { fillDemo } from './demo'

const HEADING =
  '# A Narrative Desk recipe. It holds no article. "narrative-desk replay" rebuilds its results.\n'

/** The current one, or one that a report names. */
export const saveRecipe = command(
  z.object({ name: z.string().optional(), path: z.string().optional() }),
  async ({ project }, { name, path }) => {
    const { recipe, outdated } = name
      ? { recipe: await readRecipe<Recipe>(project, name), outdated: [] }
      : await currentRecipe(project)
    if (!recipe) throw new Error(`The project has no recipe named ${name}.`)
    const content = HEADING + stringify(recipe, { lineWidth: 0 })
    if (path) await saveFile(path, content)
    const notes = outdated.length
      ? [`Left out, as they are out of date: ${outdated.map(({ title }) => title).join(', ')}.`]
      : []
    return { notes, content: path ? undefined : content }
  },
)

async function readRecipeFile(path: string): Promise<Recipe> {
  const text = await readFile(path, 'utf8').catch((error: unknown) =>
    Promise.reject(explained(path, error)),
  )
  try {
    return recipeSchema.parse(parse(text))
  } catch (cause) {
    throw new Error(
      `${basename(path)} is not a whole recipe. Write one with "narrative-desk recipe".`,
      { cause },
    )
  }
}

async function rebuild(context: Context, recipe: Recipe): Promise<string[]> {
  const { project } = context
  if ((await articleCount(project)) + (await countSeries(project)) === 0) {
    const inputs = Object.entries(recipe.inputs).flatMap(([name, { count }]) =>
      count ? `${count} ${name}` : [],
    )
    if (!recipe.simulated)
      throw new Error(
        `A recipe holds no data. Import its ${inputs.join(', ')} into the project first.`,
      )
    const language = DEMO_LANGUAGES.find((one) => one === recipe.settings.language) ?? 'english'
    await project.transaction(() => fillDemo(project, language))
  }
  await changeSettings(project, recipe.settings)
  if (recipe.steps.length) await runSteps(project, recipe.steps, context)
  return [
    ...basisDifferences(recipe, (await basisOf(project)).basis),
    ...resultDifferences(recipe.results, await resultChecksums(project, recipe.steps)),
  ]
}

/** Computes a recipe's results afresh. A project that has results or other settings keeps them: a copy is rebuilt. */
export const replay = command(z.string(), async (context, path) => {
  const recipe = await readRecipeFile(path)
  const found = { name: recipe.name, tables: Object.keys(recipe.results) }
  const { project } = context
  const hasOwnSettings = Object.entries(await storedSettings(project)).some(
    ([key, text]) => (recipe.settings[key] ?? text) !== text,
  )
  if (!hasOwnSettings && Object.keys(await resultInputs(project)).length === 0)
    return { ...found, inCopy: false, differences: await rebuild(context, recipe) }

  return withCopy(project, async (copy) => {
    await forgetResults(copy)
    const differences = await rebuild({ ...context, project: copy }, recipe).finally(() =>
      forgetAll(copy),
    )
    return { ...found, inCopy: true, differences }
  })
})
