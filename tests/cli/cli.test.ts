import { parse } from 'csv-parse/sync'
import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { sampleCorrelation } from 'simple-statistics'
import { beforeAll, describe, expect, test } from 'vitest'
import { openEngine } from '../../src-main/api/engine'
import { blockKeys } from '../../src-main/reports/document'
import { hasRealData, isFullRun, realData, workspace } from '../support/desk'

const space = workspace()

function succeed(...args) {
  const { status, stdout, stderr } = space.cli(args)
  expect(status, stderr).toBe(0)
  return stdout
}
const exported = (project, table) =>
  parse(succeed('export', project, table), { columns: true, cast: true })

describe('the demo', () => {
  let narrative, truth
  beforeAll(() => {
    succeed('demo', 'demo.desk')
    narrative = exported('demo.desk', 'narrative').filter((row) => row.in_sample === 'false')
    const series = exported('demo.desk', 'series')
    truth = (name) =>
      narrative.map(
        ({ quarter }) =>
          series.find((row) => row.series === `TRUE_${name}` && row.period === quarter).value,
      )
  })
  const column = (name) => narrative.map((row) => row[name])

  test('recovers the simulated truth after its training sample', () => {
    expect([narrative[0].quarter, narrative.length]).toEqual(['2010Q1', 60])
    const cycle = truth('DEMAND').map((demand, t) => demand + truth('SUPPLY')[t])
    for (const [prefix, floor] of [
      ['', 0.85],
      ['smoothed_', 0.93],
    ]) {
      expect(sampleCorrelation(column(`${prefix}cycle`), cycle)).toBeGreaterThan(floor)
      expect(sampleCorrelation(column(`${prefix}demand`), truth('DEMAND'))).toBeGreaterThan(floor)
      expect(sampleCorrelation(column(`${prefix}supply`), truth('SUPPLY'))).toBeGreaterThan(floor)
    }
    expect(sampleCorrelation(column('sentiment'), column('quarter_sentiment'))).toBeGreaterThan(0.8)
  })

  test('reads the news better than the factor model forecasts without it', () => {
    for (const row of exported('demo.desk', 'validation')) {
      expect(row.accuracy).toBeGreaterThan(0.99)
      expect(row.cycle_rmse).toBeLessThan(row.filter_rmse)
      expect(row.demand_rmse).toBeLessThan(row.filter_demand_rmse)
    }
  })

  test('is marked as simulated, is one file, and exports the promised columns', () => {
    expect(JSON.parse(succeed('status', 'demo.desk', '--json')).simulated).toBe(true)
    expect(readdirSync(space.path('')).filter((name) => name.startsWith('demo'))).toEqual([
      'demo.desk',
    ])
    const promised = {
      articles: 'id,date,source,title,text',
      series: 'series,period,value',
      concepts: 'month,demand,',
      forecasts:
        'month,actual,ha,ar,lasso,enet,forest,mean,median,dmsfe1,dmsfe09,bic,ols,cols,nas,nai,breadth,dispersion,disagreement,w_lasso,w_enet,w_forest,lasso_lambda,enet_lambda,enet_rho,tau0,gamma,delta',
      'forecast-scores': 'model,benchmark,sample,r2_pct,cw',
      allocations: 'month,model,equity_weight,excess_return,wealth',
      'portfolio-scores':
        'model,risk_aversion,cost_bps,cer_pct,mean_pct,volatility_pct,sharpe,mean_weight,turnover,mppm_pct',
      labels: 'id,class,sentiment',
      validation: 'texts,accuracy,sentiment_rmse,cycle_rmse,demand_rmse,supply_rmse,filter_rmse',
      narrative:
        'quarter,gdp,cycle,demand,supply,noise,article_id,headline,class,sentiment,quarter_sentiment,in_sample',
    }
    for (const [table, columns] of Object.entries(promised)) {
      expect(succeed('export', 'demo.desk', table).slice(0, columns.length)).toBe(columns)
    }
    succeed('export', 'demo.desk', 'validation', '--out', 'scores.json')
    expect(JSON.parse(readFileSync(space.path('scores.json'), 'utf8'))[1].texts).toBe('unseen')
  })

  test('a report that was just drafted has nothing to update', async () => {
    const engine = await openEngine(space.path('demo.desk'))
    const { content } = await engine.query(
      'report',
      await engine.query('createReport', { template: 'all' }),
    )
    expect(await engine.query('staleBlocks', blockKeys(content)).finally(engine.close)).toEqual([])
  })

  test.runIf(isFullRun)(
    'its report says that it is simulated, and its recipe replays to identical tables',
    () => {
      succeed('report', 'demo.desk', 'note.md')
      const report = readFileSync(space.path('note.md'), 'utf8')
      expect(report).toContain('nothing here is real')
      space.file('recipe.yaml', succeed('recipe', 'demo.desk', /Desk recipe (\w+)/.exec(report)[1]))
      expect(succeed('replay', 'recipe.yaml', 'replayed.desk')).toMatch(/^Identical/)
      for (const table of ['narrative', 'nowcasts', 'allocations'])
        expect(succeed('export', 'replayed.desk', table)).toBe(
          succeed('export', 'demo.desk', table),
        )
    },
    300_000,
  )
})

test('a late-evening article keeps its date in every time zone', () => {
  space.file('late.csv', 'date,text\n2020-03-31T23:30:00-04:00,News\n')
  for (const TZ of ['Pacific/Auckland', 'America/Los_Angeles'])
    space.cli(['import', 'late.desk', 'articles', 'late.csv'], { TZ })
  expect(exported('late.desk', 'articles').map(({ date }) => date)).toEqual(['2020-03-31'])
})

describe('a failure exits non-zero with one message', () => {
  beforeAll(
    () =>
      void succeed(
        'import',
        'own.desk',
        'articles',
        space.file('own.csv', 'date,text\n2020-01-01,News\n'),
      ),
  )

  test.each([
    [['status', 'absent.desk'], /no project at absent\.desk/],
    [['import', 'absent.desk', 'articles', 'absent.csv'], /absent\.csv: there is no such file/],
    [['run', 'own.desk', 'narrate'], /needs a GDP series and a price series/],
    [['export', 'own.desk', 'narrative'], /Run the narrate step first/],
    [
      ['export', 'own.desk', 'articles', '--format', 'csv', '--out', 'own.desk'],
      /is a project's name/,
    ],
    [['export', 'own.desk', 'articles', '--out', 'own.pdf'], /cannot be saved as \.pdf/],
    [['set', 'own.desk', 'seed'], /key=value/],
    [['demo', 'own.desk'], /already holds data/],
  ])('%j', (args, message) => {
    const { status, stdout, stderr } = space.cli(args)
    expect([status, stdout, stderr.trim().split('\n').length]).toEqual([1, '', 1])
    expect(stderr).toMatch(message)
    expect([existsSync(space.path('absent.desk')), existsSync(space.path('own.desk'))]).toEqual([
      false,
      true,
    ])
  })
})

test.runIf(hasRealData)(
  'the Beige Book and FRED-QD import whole, and give the reference factor model',
  async () => {
    succeed('import', 'us.desk', 'articles', realData('text/beige-book.jsonl.gz'))
    succeed('import', 'us.desk', 'series', realData('series/2026-02-QD.csv'))
    succeed('run', 'us.desk', 'dfm')
    expect(JSON.parse(succeed('status', 'us.desk', '--json'))).toMatchObject({
      articles: { count: 42_661 },
      trainEnd: '2010Q4',
    })

    // From an independent prototype of the same estimator.
    const model = await (await space.open('us.desk')).query('factorModel')
    expect(model.quarters[0]).toBe('1976Q1')
    expect(model.largestRoot).toBeCloseTo(0.956, 3)
    expect(model.shockSd).toBeCloseTo(0.158, 3)
  },
)
