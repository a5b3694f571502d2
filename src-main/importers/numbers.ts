const MISSING = /^(|\.+|…|[-–—]|: ?[a-z]*|#?n\/?a|n\.a\.|nd|nan|null|none)$/i
// Letters such as p for provisional and e for estimated. "bn" is a unit, which must not be lost.
const FLAGS = /(?<=\d)(?: (?!bn)[bcdefnprsuz]{1,3}| ?\([a-z]\)| ?\*+)$/

export const isFlagged = (cell: string) => FLAGS.test(cell)

export type DecimalMark = '.' | ','

export function isMissing(cell: string): boolean {
  return MISSING.test(cell)
}

const SPELLINGS: Record<DecimalMark, RegExp> = {
  '.': /^[-+]?(\d*|[1-9]\d{0,2}(,\d{3})+)(\.\d*)?(e[-+]?\d+)?$/i,
  ',': /^[-+]?(\d*|[1-9]\d{0,2}(\.\d{3})+)(,\d*)?(e[-+]?\d+)?$/i,
}

/** NaN if the cell is no number with that decimal mark. The other mark may group thousands. */
export function readNumber(cell: string, mark: DecimalMark): number {
  const text = cell
    .replace(FLAGS, '')
    .replace(/ ?%$/, '')
    .replace(/(?<=\d)[\s'’](?=\d{3})/g, '')
    .replace('−', '-')
    .replace(/^\((.+)\)$/, '-$1')
  if (!SPELLINGS[mark].test(text)) return NaN
  return Number(
    mark === '.' ? text.replaceAll(',', '') : text.replaceAll('.', '').replace(',', '.'),
  )
}

/** The mark that reads more of the cells. Undefined if they are all the likes of 1,234. */
export function decimalMarkOf(cells: string[]): DecimalMark | undefined {
  if (!cells.some((cell) => cell.includes(','))) return '.'
  const readable = (mark: DecimalMark) =>
    cells.filter((cell) => Number.isFinite(readNumber(cell, mark))).length
  const lead = readable('.') - readable(',')
  return lead > 0 ? '.' : lead < 0 ? ',' : undefined
}
