import fc from 'fast-check'
import { expect, test } from 'vitest'
import { removeArticlesAfter } from '../../src-main/project/article-removal'
import { addArticles, readArticles } from '../../src-main/project/articles'
import { setExcluded } from '../../src-main/project/exclusions'
import { openProject } from '../../src-main/project/project'
import { extentOf } from '../../src-main/project/tallies'

const article = fc.record({
  id: fc.constant(''),
  date: fc.constantFrom('2020-01-01', '2020-01-31', '2020-03-31', '2020-04-01', '2020-12-31'),
  source: fc.constantFrom('A', 'B'),
  title: fc.constant(''),
  text: fc.nat(20).map(String),
})
const change = fc.oneof(
  fc.array(article).map((added) => (project) => addArticles(project, added)),
  fc.nat(12).map((key) => (project) => removeArticlesAfter(project, key)),
  fc
    .tuple(fc.nat(), fc.subarray(['A']), fc.boolean())
    .map(([pick, sources, excluded]) => async (project) => {
      const keys = (await readArticles(project, { withExcluded: true }))
        .map(({ key }) => key)
        .filter((key) => (pick >> (key % 8)) & 1)
      await setExcluded(project, { keys, sources }, excluded)
    }),
)
const SELECTIONS = [
  {},
  { withExcluded: true },
  { sources: ['B'] },
  { to: 8080 },
  { from: 8081 },
  { month: 24_240 },
]

test('the monthly tallies equal a count of the articles, after any changes', () =>
  fc.assert(
    fc.asyncProperty(fc.array(change, { maxLength: 6 }), async (changes) => {
      const project = await openProject(':memory:', { create: true })
      for (const apply of changes) await apply(project)
      for (const selection of SELECTIONS) {
        const dates = (await readArticles(project, selection)).map(({ date }) => date)
        expect(await extentOf(project, selection)).toMatchObject({
          count: dates.length,
          first: dates[0] ?? null,
          last: dates.at(-1) ?? null,
        })
      }
      await project.close()
    }),
    { seed: 1, numRuns: 40 },
  ))
