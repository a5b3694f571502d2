import { z } from 'zod'
import type { Omission } from '../importers/file-error'
import type { Source } from '../importers/source'
import { beginImport, counted, describeOmissions } from '../pipeline/importing/journal'
import { describeRoles, importSeries } from '../pipeline/importing/series'
import { trackProgress } from '../pipeline/progress'
import { resolveSettings } from '../pipeline/settings/resolve'
import { addArticles, datesOfSource } from '../project/articles'
import { storeOmissions } from '../project/imports'
import { pinSetting } from '../project/settings'
import { BEIGE_BOOK, FIRST_YEAR, newReleases, readRelease } from '../public/beige-book'
import { isAbsent, politeClient, type Client } from '../public/client'
import { FRED_ID, fredSeries, frenchFactors, US_SERIES } from '../public/series'
import { command, type Context } from './command'

export const PUBLIC_SOURCES = ['fred', 'french', 'beige-book', 'us'] as const

// The simulations are drawn from the training years, and the pandemic is no guide to other cycles.
const LAST_US_TRAINING = '2019Q4'

/** Downloads public data into the project. It is the user's request that turns the network on. */
export const fetchSource = command(
  z.object({
    source: z.enum(PUBLIC_SOURCES),
    ids: z
      .array(z.string().regex(FRED_ID, 'A FRED id has only letters and digits, like GDPC1.'))
      .default([]),
    from: z
      .int('The first year is a number, like 2010.')
      .min(FIRST_YEAR, `The Board’s pages start in ${FIRST_YEAR}.`)
      .default(FIRST_YEAR),
    baseUrl: z
      .url({ protocol: /^https?$/, error: 'The base URL must start with http:// or https://.' })
      .optional(),
    proxy: z.string().optional(),
  }),
  async (context, { source, ids, from, ...route }) => {
    const client = politeClient({ signal: context.signal, ...route })
    if (source === 'beige-book') return fetchBeigeBook(context, client, from)
    if (source !== 'us')
      return fetchSeries(context, client, source === 'fred' ? { ids } : { french: true })

    const report = [
      ...(await fetchSeries(context, client, { ids, french: true })),
      ...(await fetchBeigeBook(context, client, from)),
    ]
    const { texts } = await resolveSettings(context.project)
    if (texts['narrater.trainEnd'] > LAST_US_TRAINING)
      await context.project.transaction(() =>
        pinSetting(context.project, 'narrater.trainEnd', LAST_US_TRAINING),
      )
    const trainEnd = (await resolveSettings(context.project)).texts['narrater.trainEnd']
    return [...report, ...(trainEnd ? [`The Narrater trains to ${trainEnd}.`] : [])]
  },
)

/** With an empty list of ids, the usual US series, of which any that FRED lacks is only reported. */
async function fetchSeries(
  context: Context,
  client: Client,
  { ids, french }: { ids?: string[]; french?: boolean },
): Promise<string[]> {
  const { project } = context
  const wanted = ids?.length === 0 ? US_SERIES : (ids ?? []).map((id) => id.toUpperCase())
  const progress = trackProgress(context, { activity: 'Fetching series' })
  const files: Source[] = []
  const absent: Omission[] = []
  for (const [index, id] of wanted.entries()) {
    progress(index, wanted.length)
    try {
      files.push(await fredSeries(client, id))
    } catch (error) {
      if (!isAbsent(error)) throw error
      if (wanted !== US_SERIES || index === 0)
        throw new Error(`FRED has no series with the id ${id} (404).`, { cause: error })
      absent.push({ file: `FRED ${id}`, reason: 'FRED has no series with this id.' })
    }
  }
  if (french) files.push(await frenchFactors(client))
  return project.transaction(async () => {
    const { key, save } = await beginImport(project, 'series')
    const report: string[] = []
    for (const file of files)
      report.push(...(await importSeries({ ...context, key }, file, {})).report)
    report.push(...describeOmissions(absent), await describeRoles(project))
    await storeOmissions(project, key, absent)
    await save(report)
    return report
  })
}

/** Each release is committed as it arrives, so a fetch that stops goes on from there. */
async function fetchBeigeBook(context: Context, client: Client, from: number): Promise<string[]> {
  const { project } = context
  const progress = trackProgress(context, { activity: 'Fetching the Beige Book' })
  const omissions: Omission[] = []
  const omit = (reason: string) => void omissions.push({ file: BEIGE_BOOK, reason })
  progress(0, 0)
  const known = await datesOfSource(project, BEIGE_BOOK)
  const releases = await newReleases(client, from, known, omit)

  const { key, save } = await beginImport(project, 'articles')
  const added = { releases: 0, sections: 0 }
  const report = () => [
    `${BEIGE_BOOK}: ${counted(added.releases, 'new release')}, ${counted(added.sections, 'section')} added.`,
    ...describeOmissions(omissions),
  ]
  for (const [index, release] of releases.entries()) {
    progress(index, releases.length)
    const articles = await readRelease(client, release).catch((error: unknown) => {
      if (!isAbsent(error)) throw error
      return null
    })
    if (!articles)
      omit(
        articles === null
          ? `a page of ${release.date} is missing (404).`
          : `the pages of ${release.date} do not hold all twelve districts.`,
      )
    else {
      await project.transaction(async () => {
        added.sections += (await addArticles(project, articles)).added
        added.releases++
        await save(report())
      })
    }
  }
  if (known.length + added.releases === 0)
    throw new Error(report().slice(1).join('\n') || `There is no Beige Book from ${from} on.`)
  if (added.releases > 0) {
    await project.transaction(async () => {
      await storeOmissions(project, key, omissions)
      await save(report())
    })
  }
  return report()
}
