import { excerpt } from '../../src-main/figures/format'
import { expect, test } from 'vitest'
import { formatTable } from '../../src-main/reports/formats'

const table = {
  columns: ['head_line', 'value'],
  rows: [
    ['=1+1', -1 / 3],
    ['a|<b> 5% & $\\', null],
  ],
}

test('CSV keeps full precision, and disarms text that a spreadsheet would run', async () => {
  expect(await formatTable(table, 'csv')).toBe(
    "head_line,value\n'=1+1,-0.3333333333333333\na|<b> 5% & $\\,\n",
  )
})

test('Markdown and LaTeX keep text as text', async () => {
  expect((await formatTable(table, 'md')).split('\n').slice(2, 4)).toEqual([
    '| =1+1 | -0.333 |',
    '| a\\|\\<b\\> 5% \\& \\$\\\\ |  |',
  ])
  expect(await formatTable(table, 'tex')).toContain(
    'a\\textbar{}\\textless{}b\\textgreater{} 5\\% \\& \\$\\textbackslash{} &  \\\\',
  )
})

test('a workbook is a zip file, and a cell that Excel would cut is refused', async () => {
  expect((await formatTable(table, 'xlsx')).toString('latin1', 0, 2)).toBe('PK')
  await expect(
    formatTable({ columns: ['text'], rows: [['x'.repeat(40_000)]] }, 'xlsx'),
  ).rejects.toThrow(/csv or json/)
})

test('a quotation has an ellipsis only where something is left out', () => {
  expect(excerpt('One.\nTwo. Three. Four.', ['One.', 'Two.', 'Four.'])).toBe('One. Two. … Four.')
})
