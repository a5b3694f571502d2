import { execFileSync } from 'node:child_process'
import { mkdirSync, readdirSync, readFileSync } from 'node:fs'
import { connect } from 'node:net'
import { gunzipSync } from 'node:zlib'
import { expect, onTestFinished, test } from 'vitest'
import { hasRealData, realData, table, workspace } from '../support/desk'
import { servePages, simulatedSites } from '../support/public-sites'

const space = workspace()
const GDP = '/graph/fredgraph.csv?id=GDPC1'

async function setUp(pages = simulatedSites(2008)) {
  const site = await servePages(pages)
  onTestFinished(() => site.server.close())
  const engine = await space.project()
  const fetch = (source, options) =>
    engine.fileJob('fetchSource', { source, from: 2008, baseUrl: site.baseUrl, ...options })
  return { site, engine, fetch }
}

test('all three sources arrive with their roles, and a second fetch reads no release again', async () => {
  const { site, engine, fetch } = await setUp()
  const report = (await fetch('us')).join('\n')
  expect(report).toMatch(
    'macro.gdp=GDPC1  macro.prices=CPIAUCSL  macro.others=GPDIC1:growth8, WTISPLC:growth4  premium.market=Mkt-RF',
  )
  expect(report).toMatch('FRED UNRATE: FRED has no series')
  expect(report).toMatch('8 new releases, 96 sections added')
  const articles = await table(engine, 'articles')
  expect(articles[1]).toMatchObject({
    date: '2008-01-15',
    source: 'Beige Book',
    title: 'New York: Trade',
  })
  expect(JSON.stringify(articles)).not.toMatch(/Menu|prepared at|more information/)
  expect(site.requests[0].agent).toMatch(/^NarrativeDesk\//)

  site.requests.length = 0
  expect(await fetch('beige-book')).toEqual(['Beige Book: 0 new releases, 0 sections added.'])
  expect(site.requests.filter(({ url }) => url.startsWith('/issues'))).toEqual([])
})

test('a fetch that is stopped keeps its whole releases, and goes on from there', async () => {
  const { site, engine, fetch } = await setUp()
  site.faults['/issues/2008-July.htm'] = [403]
  await expect(fetch('beige-book')).rejects.toThrow('refused the request (403)')
  expect(await table(engine, 'articles')).toHaveLength(24)
  site.faults['/issues/2009-July.htm'] = [429, 503]
  expect((await fetch('beige-book'))[0]).toMatch('6 new releases')
  await engine.job('undoImport', {})
  expect(await table(engine, 'articles')).toHaveLength(24)
})

test.each([
  [{ [GDP]: [429, 429, 429] }, 'asks for fewer requests (429)'],
  [{ [GDP]: ['drop', 'drop', 'drop'] }, 'failed or was dropped'],
  [{ [GDP]: [404] }, 'FRED has no series with the id GDPC1'],
  [{}, 'FRED GDPC1: this is a web page, not a table', '<!doctype html><p>Try later'],
])('failure %# names its cause and changes nothing', async (faults, message, page) => {
  const { site, engine, fetch } = await setUp()
  Object.assign(site, { faults }).pages[GDP] = page ?? site.pages[GDP]
  await expect(fetch('fred', { ids: ['CPIAUCSL', 'gdpc1'] })).rejects.toThrow(message)
  expect(await table(engine, 'series')).toEqual([])
})

test('requests go through a proxy', async () => {
  const { site, fetch } = await setUp()
  const proxy = await servePages({})
  onTestFinished(() => proxy.server.close())
  const tunnels = []
  proxy.server.on('connect', (request, socket) => {
    tunnels.push(request.url)
    socket.write('HTTP/1.1 200 OK\r\n\r\n')
    socket.pipe(connect(site.server.address().port, '127.0.0.1')).pipe(socket)
  })
  const exempt = { no_proxy: process.env.no_proxy }
  process.env.no_proxy = ''
  onTestFinished(
    () =>
      void (exempt.no_proxy === undefined
        ? delete process.env.no_proxy
        : Object.assign(process.env, exempt)),
  )
  expect((await fetch('french', { proxy: proxy.baseUrl }))[0]).toMatch('2 series read')
  expect(tunnels).toEqual([new URL(site.baseUrl).host])
})

test.runIf(hasRealData)(
  'the Board’s recorded pages give the words of an independent copy of each release',
  async () => {
    const folder = space.path('recorded')
    mkdirSync(folder)
    execFileSync('tar', ['-xJf', realData('recorded/beige-book-pages.tar.xz'), '-C', folder])
    const addressOf = (name) =>
      name
        .replace('index-default', 'publications/beige-book-default')
        .replace('index-', 'beigebook')
        .replace(/^beigebook((\d{4})\d{4})-full/, '../fomc/beigebook/$2/$1/default')
        .replace('beigebook201303', 'beigebook/$&')
        .replace('-full', '')
        .replace(/l$/, '')
    const files = readdirSync(folder, { recursive: true }).filter((name) => name.endsWith('.html'))
    const { engine, fetch } = await setUp(
      Object.fromEntries(
        files.map((file) => [
          new URL(addressOf(file.split('/').at(-1)), 'http://site/monetarypolicy/').pathname,
          readFileSync(`${folder}/${file}`),
        ]),
      ),
    )
    expect((await fetch('beige-book', { from: 2003 }))[0]).toMatch('6 new releases')

    const copy = gunzipSync(readFileSync(realData('text/beige-book.jsonl.gz')))
      .toString()
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line))
    const fetched = await table(engine, 'articles')
    const words = (articles, date, district) =>
      articles
        .filter((one) => one.date === date && one.title.startsWith(district))
        .flatMap(({ text }) => text.match(/[a-z]+/gi)).length
    for (const date of [
      '2003-01-15',
      '2008-03-05',
      '2013-03-06',
      '2018-03-07',
      '2023-03-08',
      '2025-01-15',
    ]) {
      for (const district of new Set(fetched.map(({ title }) => title.split(':')[0])))
        expect(
          words(fetched, date, district) / words(copy, date, district),
          `${date} ${district}`,
        ).toBeCloseTo(1, 1)
    }
  },
)
