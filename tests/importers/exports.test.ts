import fc from 'fast-check'
import { expect, test } from 'vitest'
import { readArticles } from '../../src-main/importers/articles/read'
import { FileError } from '../../src-main/importers/file-error'
import { readSeriesFile } from '../../src-main/importers/series/read'
import { sourceInMemory } from '../../src-main/importers/source'
import { ARTICLE, EXPORTS } from '../support/archive-exports'
import { hasRealData, importFile, realData, table, workspace } from '../support/desk'

const space = workspace()

async function read(path) {
  const items = []
  for await (const item of readArticles(path)) items.push(item)
  return items
}

test.each(Object.keys(EXPORTS))('%s gives the article without its boilerplate', async (name) => {
  expect(await read(space.file(name, EXPORTS[name]))).toMatchObject([ARTICLE])
})

test.each(['proquest.txt', 'lexis.txt', 'factiva.rtf', 'factiva.html'])(
  '%s, cut in its text, is refused',
  async (name) => {
    const content = EXPORTS[name].slice(0, EXPORTS[name].indexOf('were quiet'))
    await expect(read(space.file(name, content))).rejects.toThrow('cut short')
  },
)

test.runIf(hasRealData).each([
  [
    'exports/proquest.txt',
    373,
    { date: '2022-03-09', id: '2637391967', text: /^From masking to vaccinations/ },
  ],
  [
    'exports/factiva.rtf',
    7,
    {
      date: '2026-01-20',
      source: 'Reuters News',
      title: 'African Markets - Factors to watch on January 20',
    },
  ],
  ['exports/factiva.html', 2, { date: '2011-12-29', text: /à la française/ }],
  ['exports/lexisnexis.TXT', 10, { date: '2010-01-11', source: 'The Times (London)' }],
  ['exports/nexis-uni.DOCX', 10, { date: '2019-07-03', title: 'Sample Headline' }],
  // Of its 140 articles, one has no heading, and seven differ from another only in their excerpts, if at all.
  ['exports/atekst.txt', 132, { date: '1946-01-10', source: 'VG', text: /^Lorem/ }],
  ['labelled/dutch-headlines.csv', 8227, { id: '10007', date: '2015-02-02', source: '4 NOS.nl' }],
  ['text/fomc-minutes.jsonl.gz', 253, { date: '1993-03-26' }],
])('%s has %d articles', async (file, count, wanted) => {
  const engine = await space.project()
  await importFile(engine, 'articles', realData(file))
  const articles = await table(engine, 'articles')
  expect(articles).toHaveLength(count)
  expect(articles).toContainEqual(
    expect.objectContaining({
      ...wanted,
      ...(wanted.text && { text: expect.stringMatching(wanted.text) }),
    }),
  )
  const boilerplate =
    /^(CREDIT|Subject|Publication \w+|LOAD-DATE|LENGTH|Load-Date|Released):|All Rights Reserved|Les hele nyheten/m
  expect(articles.filter(({ text }) => boilerplate.test(text))).toEqual([])
})

const RUNS = Number(process.env.FUZZ_RUNS ?? 60)
const edits = fc.array(
  fc.record({
    at: fc.nat(),
    cut: fc.nat(40),
    put: fc.oneof(
      fc.string({ unit: fc.constantFrom(...'{}\\"<>,;\t\n\r\0 0-9å') }),
      fc.constant(null),
    ),
  }),
  { minLength: 1, maxLength: 5 },
)

/** Each edit replaces some bytes, or doubles them. */
const damaged = (content, changes) =>
  changes.reduce((bytes, { at, cut, put }) => {
    const start = at % (bytes.length + 1)
    const middle = put === null ? bytes.subarray(start, start + 2 * cut) : Buffer.from(put)
    return Buffer.concat([bytes.subarray(0, start), middle, bytes.subarray(start + cut)])
  }, Buffer.from(content))

const refused = (error) => (error instanceof FileError ? undefined : Promise.reject(error))

test.each(
  Object.entries({
    ...EXPORTS,
    'a.json': JSON.stringify([ARTICLE, ARTICLE]),
    'a.csv': 'News\ndate;title;text\n13/01/2020;"A";b\n4 May 2020;C;"d\ne"\n',
  }),
)('a damaged %s gives sound articles, listed rejections or a message', async (name, content) => {
  const property = fc.asyncProperty(edits, async (changes) => {
    for (const item of (await read(space.file(name, damaged(content, changes))).catch(refused)) ??
      [])
      expect(item.reason ?? `${item.date} ${item.title}${item.text}`).toMatch(
        item.reason ? /\w/ : /^\d{4}-\d\d-\d\d ./s,
      )
  })
  await fc.assert(property, { seed: 1, numRuns: RUNS })
})

test.each([
  'date,A,B\ntransform,5,5\n1/1/1999,1.5,\n2/1/2000,"1,234.5",3 p\nSource: here',
  'geo\\TIME\t2000-01\t2000-02\nM,A\t1 e\t:\nM,B\t2\t3',
  'FREQ;AREA;TIME_PERIOD;OBS_VALUE\nQ;NO;2000K1;1,5\nQ;NO;2000K2;2,5\nQ;SE;2000K1;3',
  'Year,Month,X\n2000,1,1\n2000,2,2\n2000,3,4',
])('damaged series %# give numbers by period, or a message', async (content) => {
  const property = fc.asyncProperty(edits, async (changes) => {
    const file = await readSeriesFile(sourceInMemory('s.csv', damaged(content, changes)), {}).catch(
      refused,
    )
    for (const { name, values } of file?.sheets[0].series ?? [])
      for (const [period, value] of values)
        expect([name, period, Number.isFinite(value)]).toEqual([
          expect.stringMatching(/./s),
          expect.stringMatching(/^\d{4}(Q[1-4]|-\d\d)$/),
          true,
        ])
  })
  await fc.assert(property, { seed: 1, numRuns: 3 * RUNS })
})
