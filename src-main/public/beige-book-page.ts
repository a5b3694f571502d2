import { HTMLElement, parse, type Node } from 'node-html-parser'
import { readDate } from '../importers/dates'

// Reads the Federal Reserve Board's pages, in each of their layouts.

const BANKS = [
  'Boston',
  'New York',
  'Philadelphia',
  'Cleveland',
  'Richmond',
  'Atlanta',
  'Chicago',
  'St. Louis',
  'Minneapolis',
  'Kansas City',
  'Dallas',
  'San Francisco',
]
export const NATIONAL = 'National Summary'

const plain = (text: string) => text.replace(/\s+/g, ' ').trim()

/** The bank that a heading such as "First District--Boston" or "Federal Reserve Bank of Boston" names. */
function bankOf(
  heading: string,
  lead = /^(\w+ District ?[-–—]+ ?|Federal Reserve Bank of )/i,
): string | undefined {
  const name = lead.test(heading) && heading.replace(lead, '').toLowerCase()
  return BANKS.find((bank) => bank.toLowerCase() === name)
}

export interface Release {
  date: string
  href: string
}

/** The releases that a year's index links to. Those still to come have no link. */
export function releasesIn(html: string): Release[] {
  return parse(html)
    .querySelectorAll('table')
    .flatMap((table) => {
      const year = /\d{4}/.exec(table.querySelector('th')?.text ?? '')?.[0]
      return table.querySelectorAll('tr').flatMap((row) => {
        const href = row
          .querySelectorAll('a')
          .find(({ text }) => /^html$/i.test(text.trim()))
          ?.getAttribute('href')
        const date = readDate(`${/^\p{L}+ \d+/u.exec(plain(row.text))?.[0]} ${year}`)['day-first']
        return href && date ? { date, href } : []
      })
    })
}

/** Where the rest of a release is: in its full report, or else on a page for each district. */
export function furtherPages(html: string): string[] {
  const links = parse(html)
    .querySelectorAll('a')
    .flatMap((link) => {
      const href = link.getAttribute('href') ?? '#'
      return href.includes('#') ? [] : { href, text: plain(link.text) }
    })
  const full = links.find(({ text }) => /^full report$/i.test(text))
  const districts = links.filter(({ text }) => bankOf(text) ?? BANKS.includes(text))
  return [...new Set((full ? [full] : districts).map(({ href }) => href))]
}

export interface Section {
  district: string
  topic: string
  text: string
}

interface Block {
  text: string
  isHeading: boolean
}

const BREAKS = /^(P|BR|DIV|H\d|HR|LI|TR|TD|TABLE)$/
const STRESSED = /^(H\d|STRONG|B)$/

/** The old pages leave their paragraphs unclosed, so text is cut at every tag that breaks a line. */
function blocksOf(root: HTMLElement): Block[] {
  const blocks: Block[] = [{ text: '', isHeading: true }]
  const cut = () => blocks.push({ text: '', isHeading: true })
  function visit(node: Node, isStressed: boolean): void {
    if (!(node instanceof HTMLElement)) {
      const last = blocks.at(-1)!
      last.text += node.text
      last.isHeading &&= isStressed || !node.text.trim()
      return
    }
    const tag = node.tagName ?? ''
    if (
      /^(SCRIPT|STYLE|HEAD|NAV|SELECT|FOOTER)$/.test(tag) ||
      (tag === 'A' && node.getAttribute('href')?.startsWith('#'))
    )
      return
    if (BREAKS.test(tag)) cut()
    for (const child of node.childNodes) visit(child, isStressed || STRESSED.test(tag))
    if (BREAKS.test(tag)) cut()
  }
  visit(root, false)
  return blocks
    .map(({ text, isHeading }) => ({ text: plain(text), isHeading }))
    .filter(({ text }) => text)
}

const BOILERPLATE =
  /^(Note: )?(Prepared (at|by) the|This report was prepared|For more information (about|on)|Return to top|Back to top|Summary of Commentary)/i
const FOOTER = /^(Last update|Home \|)/i
const LONGEST_HEADING = 100
const LEAST_WORDS = 8

/** A page's text, cut at its districts and their topics. */
export function sectionsIn(html: string): Section[] {
  const page = parse(html, { parseNoneClosedTags: true })
  const sections: Section[] = [{ district: NATIONAL, topic: 'Overview', text: '' }]
  for (const { text, isHeading } of blocksOf(
    page.querySelector('#article') ?? page.querySelector('#leftText') ?? page,
  )) {
    if (FOOTER.test(text)) break
    if (BOILERPLATE.test(text)) continue
    const last = sections.at(-1)!
    if (!isHeading || text.length > LONGEST_HEADING) {
      if (last.text || text.split(' ').length >= LEAST_WORDS)
        last.text += `${last.text && '\n\n'}${text}`
    } else if (bankOf(text)) sections.push({ district: bankOf(text)!, topic: 'Overview', text: '' })
    else {
      const isSummary = /^((national )?summary|full report)$/i.test(text)
      const topic = isSummary
        ? 'Overview'
        : BANKS.includes(text)
          ? `Highlights from ${text}`
          : text.replace(/[:.]$/, '')
      sections.push({ district: last.district, topic, text: '' })
    }
  }
  return sections.filter(({ text }) => text)
}

export const lacksDistricts = (sections: Section[]) =>
  BANKS.some((bank) => !sections.some(({ district }) => district === bank))
