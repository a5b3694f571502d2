import { strToU8, zipSync } from 'fflate'
import { createServer } from 'node:http'
import { smallEconomy, smallMarket } from './economy-files'

const BANKS =
  'Boston,New York,Philadelphia,Cleveland,Richmond,Atlanta,Chicago,St. Louis,Minneapolis,Kansas City,Dallas,San Francisco'.split(
    ',',
  )
const FRED_NAMES = {
  GDPC1: 'SIM_GDP',
  CPIAUCSL: 'SIM_PRICES',
  GPDIC1: 'SIM_INVESTMENT',
  WTISPLC: 'SIM_OIL',
}

/** A local server that answers from `pages`. A fault, set by address, stands in for the next answers. */
export async function servePages(pages) {
  const site = { pages, faults: {}, requests: [] }
  const server = createServer((request, response) => {
    site.requests.push({ url: request.url, agent: request.headers['user-agent'] })
    const fault = site.faults[request.url]?.shift()
    if (fault === 'drop')
      response.writeHead(200, { 'content-length': 999 }).write('cut', () => response.destroy())
    else if (fault) response.writeHead(fault, { 'retry-after': '0' }).end()
    else response.writeHead(request.url in site.pages ? 200 : 404).end(site.pages[request.url])
  })
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve))
  return Object.assign(site, { server, baseUrl: `http://127.0.0.1:${server.address().port}` })
}

/** The three sites for a simulated economy, with a Beige Book in each quarter from `from` to 2009. */
export function simulatedSites(from) {
  const { articles, rows } = smallEconomy()
  const pages = {}
  for (const [id, name] of Object.entries(FRED_NAMES))
    pages[`/graph/fredgraph.csv?id=${id}`] = [
      `observation_date,${id}`,
      ...rows.map((row) => `${row.date},${row[name]}`),
    ].join('\n')
  pages['/pages/faculty/ken.french/ftp/F-F_Research_Data_Factors_CSV.zip'] = zipSync({
    'factors.csv': strToU8(
      [
        ',Mkt-RF,RF',
        ...smallMarket(0).rows.map(({ date, M, B }) => [date.replace('-', ''), 100 * M, 100 * B]),
      ].join('\n'),
    ),
  })
  for (let year = from; year <= 2009; year++) {
    const releases = ['January', 'April', 'July', 'October'].map((month, quarter) => {
      const path = `/issues/${year}-${month}.htm`
      const own = articles.slice(6 * (4 * (year - 1975) + quarter))
      const reports = BANKS.map(
        (bank, i) =>
          `<h4>Federal Reserve Bank of ${bank}</h4><p><strong>Trade</strong><br>${own[i % 6].text}</p><p>For more information about it, write.</p>`,
      )
      pages[path] =
        `<nav>Menu</nav><div id="article"><p>This report was prepared at one of the banks, from its notes.</p>${reports.join('')}</div>`
      return `<tr><td>${month} 15: <a href="https://www.federalreserve.gov${path}">HTML</a></td></tr>`
    })
    const index = year === 2009 ? 'publications/beige-book-default' : `beigebook${year}`
    pages[`/monetarypolicy/${index}.htm`] =
      `<table><tr><th>${year}</th></tr>${releases.join('')}<tr><td>December 2</td></tr></table>`
  }
  return pages
}
