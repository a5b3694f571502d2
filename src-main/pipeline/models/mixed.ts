import { standardise } from '../../macro/factor-model'
import { fitMonthly, monthlyCycle } from '../../macro/monthly'
import { GDP, panelRows } from '../../macro/panel'
import { createExaminer } from '../../narrater/examiner'
import { mixedCourse, mixedInputs } from '../../narrater/mixed-course'
import { mixedNarrater } from '../../narrater/mixed-network'

import { rowsOf, type Told } from '../../narrater/timeline'
import { scoringSegments, startFromEncoder } from '../../narrater/train'
import { isEncoderWeight } from '../../neural/checkpoint'
import { compile } from '../../neural/program'
import { readSafetensors, writeSafetensors } from '../../neural/safetensors'
import { deleteFolder, readFile, storeFiles } from '../../project/files'
import { resultValue } from '../../project/results'
import { argmax, range, softmax, stack } from '../../stats/arrays'
import { momentsOf, standardised } from '../../stats/moments'
import { quarterName } from '../../stats/periods'
import { EXAMINED_SEGMENTS } from './diagnostics'
import { loadNarrater, trainedModel } from './library'
import { loadMonthly } from '../narration/narrater-inputs'
import { plainSetting } from '../settings/resolve'
import { newsReader } from '../narration/news'
import { openStage } from '../narration/stage'
import type { Running } from '../step'
import type { MixedKeys, MixedNarrationKeys, MixedQuarter, MixedTraining } from '../steps/mixed'
import { planTraining, runTraining, type TrainingPlan } from './training'

/** The same trainer's job, with the mixed-frequency network and its simulations. */
export async function mixedJob({ project, settings }: Running<MixedKeys>, plan: TrainingPlan) {
  const { first, history } = plan.factors
  const columns = await loadMonthly(project, settings, settings['narrater.trainEnd'])
  const rows = panelRows(
    columns.map(({ values }) => values),
    3 * first,
    3 * (first + history.length) - 1,
  )
  const moments = columns.map((_, i) => momentsOf(rows.map((row) => row[i])))
  const monthly = fitMonthly(
    standardise(rows, moments),
    monthlyCycle(history.map(({ cycle }) => cycle)),
  )
  const network = { ...plan.network, topics: 1, ablation: 'none' as const }
  const course = mixedCourse(network, plan.simulationFor(), {
    monthly,
    published: settings['nowcast.months'],
    gap: settings['lab.gap'],
  })
  return {
    ...plan,
    network,
    moments,
    courseFor: () => course,
    options: { ...plan.options, useMood: false, isJoint: false, jointSteps: 0 },
  }
}

const WEIGHTS = 'mixed/weights'

/** It keeps the trained model's text encoder, and with it the articles' cached vectors. */
export async function trainMixed(context: Running<MixedKeys>) {
  const { project, settings } = context
  const trained = await loadNarrater(project, (await trainedModel(project))!)
  const job = await mixedJob(context, await planTraining(context, trained))
  const { validation, curve, weights } = await runTraining(context, job, startFromEncoder(trained))

  await using examiner = await createExaminer(
    job.courseFor(),
    job.encoder,
    weights,
    context.runtime,
  )
  await examiner.read(job.split.seen)
  const segments = scoringSegments(job.courseFor(), job.split.seen, job.options, EXAMINED_SEGMENTS)
  const value: MixedTraining = {
    ...{
      series: settings['macro.monthly'].map(({ name }) => name),
      moments: job.moments,
      validation,
      curve,
    },
    permutations: await examiner.permute(segments, context.activity('Shuffling text and series')),
    attention: (await examiner.attention(segments[0])).readMonths.map(([last]) => last),
  }
  const layers = Object.fromEntries(
    Object.entries(weights).filter(([name]) => !isEncoderWeight(name)),
  )
  async function store() {
    await deleteFolder(project, 'checkpoint')
    await storeFiles(project, { [WEIGHTS]: writeSafetensors(layers) })
  }
  return { value, store }
}

// One late release does not hide a month. A series that has ended does.
const CARRIED_MONTHS = 2

export async function narrateMixed(context: Running<MixedNarrationKeys>): Promise<MixedQuarter[]> {
  const { project, settings, runtime } = context
  const visitor = (await plainSetting(project, 'narrater.model'))
    ? await trainedModel(project)
    : undefined
  const stage = await openStage(
    { ...context, settings: { ...settings, 'narrater.model': '' } },
    visitor,
  )
  const { timeline, first, gdp, panel } = stage
  const { network } = stage.narrater
  const { moments } = (await resultValue<MixedTraining>(project, 'train-mixed'))!
  const columns = await loadMonthly(project, settings)
  function monthAt(month: number): number[] | undefined {
    if (!columns.some(({ values }) => values.has(month))) return undefined
    const row = columns.map(
      ({ values }) =>
        range(CARRIED_MONTHS + 1)
          .map((lag) => values.get(month - lag))
          .find(Number.isFinite) ?? NaN,
    )
    return row.every(Number.isFinite) ? standardise([row], moments)[0] : undefined
  }
  await using program = await compile(
    (scope) =>
      mixedNarrater(
        scope,
        network,
        columns.length,
        scope.input('vectors', [scope.size('batch'), network.width]),
        1,
      ),
    readSafetensors((await readFile(project, WEIGHTS))!),
    runtime,
    { frozen: true },
  )

  const progress = context.activity('Narrating with monthly series')
  const readNews = newsReader(project, stage)
  const path: Told[] = []
  const quarters: MixedQuarter[] = []
  for (const r of range(timeline.length)) {
    progress(r, timeline.length)
    const row = timeline.nextRow(path)
    const quarter = first + r
    // Until a whole window has passed, the filter's forecast stands in for the network's.
    if (r + 1 < network.window) {
      path.push({ row, realTime: timeline.forecast(r) })
      continue
    }
    const articles = await stage.articlesOf(quarter)
    const news = articles.length ? await readNews(quarter, articles) : undefined
    const unpublished = 3 * quarter + settings['nowcast.months']
    const months = range(3 * network.window, 3 * (quarter + 1 - network.window)).map((month) =>
      month < unpublished ? monthAt(month) : undefined,
    )
    const vectors = news ? await stage.vectorsOf(articles) : [new Float32Array(network.width)]
    const inputs = mixedInputs(network, columns.length, [
      { rows: [...rowsOf(path), row].slice(-network.window), months },
    ])
    const outputs = await program.run({
      sizes: { batch: vectors.length },
      inputs: { ...inputs, vectors: stack(vectors) },
    })
    const realTime = [...(news ? outputs.components : outputs.prior)]
    path.push({ row, realTime })

    const attention = softmax([...outputs.classScores])
    const salience = standardised(news?.salience ?? [0])
    const chosen = argmax(
      outputs.classScores.map((score, i) => score + settings['reward.salience'] * salience[i]),
    )
    quarters.push({
      ...{ quarter: quarterName(quarter), inSample: quarter <= settings['narrater.trainEnd']! },
      gdp: Number.isNaN(panel[r + 1][GDP]) ? null : panel[r + 1][GDP] - gdp.mean,
      cycle: realTime[0] * gdp.sd,
      months: months.slice(-3).filter(Boolean).length,
      story: news && {
        ...{ id: articles[chosen].id, date: articles[chosen].date, title: articles[chosen].title },
        ...{
          sentiment: outputs.sentiment[chosen],
          attention: attention[chosen],
          ...news.summarise(articles[chosen]),
        },
      },
    })
  }
  if (!quarters.some(({ story }) => story))
    throw new Error(
      `The mixed Narrater needs ${network.window} quarters of series before the articles that it narrates. Lower narrater.window.`,
    )
  return quarters.slice(quarters.findIndex(({ story }) => story))
}
