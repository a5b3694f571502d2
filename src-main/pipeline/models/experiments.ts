import { ABLATIONS } from '../../narrater/config'
import { quarterlyCourse } from '../../narrater/course'
import { createExaminer } from '../../narrater/examiner'
import { LINKS } from '../../narrater/segments'
import {
  scoringSegments,
  startFromEncoder,
  startTraining,
  type TrainingState,
} from '../../narrater/train'

import { mainScores } from '../../narrater/validation'

import { deleteFolder, readJson, storeFiles, toJson } from '../../project/files'
import { EXAMINED_SEGMENTS } from './diagnostics'
import { loadNarrater, trainedModel } from './library'
import { mixedJob } from './mixed'
import type { Running } from '../step'
import type { Ablated, ExperimentKeys, Simulated } from '../steps/experiments'
import type { TrainContext } from '../steps/train'
import { planTraining, runTraining, subTask, type TrainingPlan } from './training'

type Context = Running<ExperimentKeys>
type Changes = Partial<TrainContext['settings']>

const BENCHMARK: Changes = {
  'narrater.topics': false,
  'narrater.ablation': 'none',
  'narrater.temperature': 0,
  'narrater.reliability': 1,
  'narrater.pooled': false,
}

/** Runs the experiments in turn. Each is kept as it ends, so a cancelled queue goes on from the next. */
async function runQueue<Result>(
  context: Context,
  experiments: [name: string, changes: Changes][],
  run: (
    task: TrainContext,
    plan: TrainingPlan,
    start: TrainingState,
    name: string,
  ) => Promise<Result>,
) {
  const { project, settings, fingerprint } = context
  const trained = await loadNarrater(project, (await trainedModel(project))!)
  const quick: Changes = settings['lab.quick']
    ? {
        'narrater.epochs': settings['lab.epochs'],
        'narrater.jointSteps': 0,
        'narrater.recipe': 'staged',
      }
    : {}
  const results: (Result & { name: string })[] = []
  for (const [index, [name, changes]] of experiments.entries()) {
    const file = `experiments/${fingerprint}/${name}`
    let result = await readJson<Result>(project, file)
    if (!result) {
      const task = subTask(context, `${name}, ${index + 1} of ${experiments.length}`, {
        ...BENCHMARK,
        ...quick,
        ...changes,
      })
      const reuses =
        (settings['lab.quick'] || name === 'mixed') &&
        changes['narrater.ablation'] !== 'no-fine-tuning'
      const plan = await planTraining(task, reuses ? trained : undefined)
      // An encoder that is not fine-tuned reads no mood, but the simulations must stay the same.
      const start = reuses
        ? startFromEncoder(trained)
        : { ...startTraining(plan.checkpoint.weights), mood: trained.mood }
      const bytes = toJson((result = await run(task, plan, start, name)))
      await project.transaction(() => storeFiles(project, { [file]: bytes }))
    }
    results.push({ name, ...result! })
  }
  async function store() {
    for (const folder of [`experiments/${fingerprint}`, 'checkpoint'])
      await deleteFolder(project, folder)
  }
  return { value: results, store }
}

/** Tables 2B and A.2. */
export function runAblations(
  context: Context,
): Promise<{ value: Ablated[]; store(): Promise<void> }> {
  const experiments: [string, Changes][] = [
    ...ABLATIONS.map((ablation): [string, Changes] => [
      ablation === 'none' ? 'benchmark' : ablation,
      { 'narrater.ablation': ablation },
    ]),
    ['topic', { 'narrater.topics': true }],
  ]
  if (context.settings['macro.monthly'].length) experiments.push(['mixed', {}])
  return runQueue(context, experiments, async (task, plan, start, name) => {
    const { validation, seconds } =
      name === 'mixed'
        ? await runTraining(task, await mixedJob(context, plan), start)
        : await runTraining(task, plan, start)
    return { seen: mainScores(validation.seen), unseen: mainScores(validation.unseen), seconds }
  })
}

const POOLED_SEGMENTS = 2500

/** Appendix B.3: a model for each way of simulating, and one for all of them, each tested on all. */
export function runSimulations(
  context: Context,
): Promise<{ value: Simulated[]; store(): Promise<void> }> {
  const experiments = LINKS.map(({ temperature, reliability }): [string, Changes] => [
    temperature ? `temperature ${temperature}, reliability ${reliability}` : 'benchmark',
    { 'narrater.temperature': temperature, 'narrater.reliability': reliability },
  ])
  return runQueue(
    context,
    [...experiments, ['pooled', { 'narrater.pooled': true }]],
    async (task, plan, start) => {
      const { weights, mood } = await runTraining(task, plan, start)
      const own = plan.courseFor(mood)
      const pooled = quarterlyCourse(plan.network, { ...plan.simulationFor(mood), links: LINKS })
      const draw = (course: typeof own, count: number) =>
        scoringSegments(course, plan.split.seen, plan.options, count)
      await using examiner = await createExaminer(own, plan.encoder, weights, plan.runtime)
      await examiner.read(plan.split.seen)
      return {
        onPooled: await examiner.mainScoresOf(draw(pooled, POOLED_SEGMENTS)),
        permutations: await examiner.permute(
          draw(own, EXAMINED_SEGMENTS),
          task.activity('Shuffling text and series'),
        ),
      }
    },
  )
}
