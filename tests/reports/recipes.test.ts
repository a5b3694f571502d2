import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { importFile, table, workspace } from '../support/desk'
import { smallEconomy } from '../support/economy-files'
import { quickProject } from '../support/quick-project'

const space = workspace()

test('a replay rebuilds the results from the same data, and names what differs in other data', async () => {
  const [economy, path] = [smallEconomy(), space.path('recipe.yaml')]
  const original = await quickProject(space, economy, { seed: '7' })
  await original.job('run', ['narrate'])
  await original.fileJob('saveRecipe', { path })
  expect(readFileSync(path, 'utf8')).not.toContain(economy.articles[0].text)

  const fresh = await space.project()
  await expect(fresh.fileJob('replay', path)).rejects.toThrow('Import its 840 articles')
  const reversed = await quickProject(
    space,
    { ...economy, articles: economy.articles.toReversed() },
    { 'narrater.epochs': '' },
  )
  expect(await reversed.fileJob('replay', path)).toMatchObject({ inCopy: false, differences: [] })
  const narrative = await table(original, 'narrative')
  expect(await table(reversed, 'narrative')).toEqual(narrative)

  await importFile(original, 'series', space.file('revised.csv', 'date,SIM_GDP\n2009Q4,1\n'))
  const { inCopy, differences } = await original.fileJob('replay', path)
  expect(inCopy).toBe(true)
  expect(differences).toEqual([
    expect.stringMatching(/^The values of series differ/),
    expect.stringMatching(/^narrative: differs in gdp \(mean /),
  ])
  expect(await table(original, 'narrative')).toEqual(narrative)

  await expect(
    fresh.fileJob('replay', space.file('cut.yaml', 'name: x\nsteps: [')),
  ).rejects.toThrow('not a whole recipe')
}, 120_000)
