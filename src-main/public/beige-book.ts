import { range } from 'd3-array'
import { sourceInMemory } from '../importers/source'
import { readOpening } from '../importers/text-file'
import type { Article } from '../project/articles'
import {
  furtherPages,
  lacksDistricts,
  releasesIn,
  sectionsIn,
  type Release,
} from './beige-book-page'
import { FetchError, isAbsent, type Client } from './client'

export const BEIGE_BOOK = 'Beige Book'
/** Earlier issues are not on the Board's site. */
export const FIRST_YEAR = 1996
const RELEASES_A_YEAR = 8
const SITE = 'https://www.federalreserve.gov'
const LATEST = `${SITE}/monetarypolicy/publications/beige-book-default.htm`

async function readPage(client: Client, url: string): Promise<string> {
  const { bytes } = await client.get(url)
  return readOpening(sourceInMemory(url, bytes), Infinity)
}

/** Links that leave the Board's site are not followed. */
function onSite(href: string, page: string): string[] {
  const url = URL.parse(href, page)
  return url && /(^|\.)federalreserve\.gov$/.test(url.hostname) ? [SITE + url.pathname] : []
}

/** The releases from year `from` on that are not among the `known` dates, oldest first. */
export async function newReleases(
  client: Client,
  from: number,
  known: string[],
  absent: (what: string) => void,
): Promise<Release[]> {
  const listed = async (url: string) =>
    releasesIn(await readPage(client, url)).flatMap(({ date, href }) =>
      onSite(href, url).map((link) => ({ date, href: link })),
    )
  const releases = await listed(LATEST)
  const thisYear = Number(releases[0]?.date.slice(0, 4) ?? new Date().getFullYear())
  for (const year of range(from, thisYear)) {
    if (known.filter((date) => date.startsWith(String(year))).length >= RELEASES_A_YEAR) continue
    try {
      releases.push(...(await listed(`${SITE}/monetarypolicy/beigebook${year}.htm`)))
    } catch (error) {
      if (!isAbsent(error)) throw error
      absent(`the site has no index of ${year}.`)
    }
  }
  if (releases.length + known.length === 0)
    throw new FetchError('The Board’s pages list no Beige Book. Their layout may have changed.')
  const byDate = new Map(releases.map((release) => [release.date, release]))
  return [...byDate.values()]
    .filter(({ date }) => date >= String(from) && !known.includes(date))
    .sort((a, b) => a.date.localeCompare(b.date))
}

/** An article for each section, dated by the release. Nothing if a district's report cannot be found. */
export async function readRelease(
  client: Client,
  { date, href }: Release,
): Promise<Article[] | undefined> {
  const first = await readPage(client, href)
  let sections = sectionsIn(first)
  if (lacksDistricts(sections)) {
    const pages = furtherPages(first).flatMap((link) => onSite(link, href))
    const further = []
    for (const page of pages) further.push(...sectionsIn(await readPage(client, page)))
    const covered = new Set(further.map(({ district }) => district))
    sections = [...sections.filter(({ district }) => !covered.has(district)), ...further]
  }
  if (lacksDistricts(sections)) return undefined
  return sections.map(({ district, topic, text }, index) => ({
    id: `beige-book-${date}-${String(index + 1).padStart(3, '0')}`,
    date,
    source: BEIGE_BOOK,
    title: `${district}: ${topic}`,
    text,
  }))
}
