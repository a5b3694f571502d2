import { mean, rootMeanSquare } from 'simple-statistics'
import { createExaminer } from '../../narrater/examiner'
import type { LabelledText } from '../../narrater/texts'
import { scoringSegments } from '../../narrater/train'
import { cycleOf, mainScores, scoreCases, type Case } from '../../narrater/validation'
import { questionFor, readAnswer } from '../../narrater/zero-shot'
import { fitLasso, fitNaiveBayes } from '../../text/baselines'
import { contentOf, opening } from '../../text/words'
import { loadNarrater, trainedModel } from './library'
import type { Running } from '../step'
import type { Diagnosis, ZeroShotKeys, ZeroShotResult } from '../steps/diagnose'
import type { TrainContext } from '../steps/train'
import { planTraining } from './training'

export const EXAMINED_SEGMENTS = 512

/** The trained model, with the texts and the held-out economies of its training. */
async function reopen(context: TrainContext) {
  const narrater = await loadNarrater(context.project, (await trainedModel(context.project))!)
  const plan = await planTraining(context, narrater)
  const course = plan.courseFor(narrater.mood)
  const examiner = await createExaminer(course, plan.encoder, narrater.weights, context.runtime)
  await examiner.read([...plan.split.seen, ...plan.split.unseen])
  const segments = (texts: 'seen' | 'unseen', count: number) =>
    scoringSegments(course, plan.split[texts], plan.options, count)
  return { plan, course, examiner, segments, [Symbol.asyncDispose]: examiner[Symbol.asyncDispose] }
}

const BASELINE_SEGMENTS = 2000

export async function diagnose(context: TrainContext): Promise<Diagnosis> {
  await using opened = await reopen(context)
  const { plan, course, examiner, segments } = opened
  const seen = segments('seen', EXAMINED_SEGMENTS)
  const permutations = await examiner.permute(seen, context.activity('Shuffling text and series'))

  // Each baseline gets the better of two chances: the quoted texts alone, and all that the encoder read.
  const progress = context.activity('Fitting the baselines')
  const fits = [plan.split.seen, [...plan.split.seen, ...plan.split.extra]].map((texts, done) => {
    progress(done, 2)
    const documents = texts.map(({ tokens }) => tokens)
    return {
      classify: fitNaiveBayes(
        documents,
        texts.map(({ subclass }) => subclass),
        course.classes,
      ),
      rate: fitLasso(
        documents,
        texts.map(({ sentiment }) => sentiment),
      ),
    }
  })
  const compare = (cases: Case[]) => ({
    narrater: mainScores(scoreCases(cases, course.classes)),
    accuracy: Math.max(
      ...fits.map(({ classify }) =>
        mean(cases.map(({ text }) => Number(classify(text.tokens) === text.subclass))),
      ),
    ),
    sentiment: Math.min(
      ...fits.map(({ rate }) =>
        rootMeanSquare(cases.map(({ text }) => rate(text.tokens) - text.sentiment)),
      ),
    ),
  })
  return {
    permutations,
    attention: await examiner.attention(seen[0]),
    baselines: {
      seen: compare(await examiner.examine(segments('seen', BASELINE_SEGMENTS))),
      unseen: compare(await examiner.examine(segments('unseen', BASELINE_SEGMENTS))),
    },
  }
}

const MAX_FAILURES_IN_A_ROW = 5

export async function askLanguageModel(context: Running<ZeroShotKeys>): Promise<ZeroShotResult> {
  const { settings, signal } = context
  const { connect, failureOf } = await import('../../pretrained/endpoint')
  const client = connect(context.endpoint)
  await using opened = await reopen(context)
  const { plan, course, examiner } = opened
  const segments = opened.segments('seen', settings['lab.questions'])
  const contents = new Map(plan.labelled.map((article) => [article.profile, contentOf(article)]))
  const vocabulary = {
    ...{ classes: plan.classes, anchors: settings['the anchors'], series: plan.factors.names },
    textOf: ({ profile }: LabelledText) => opening(contents.get(profile)!, plan.maxTokens),
  }

  const progress = context.activity(`Asking ${settings['lab.chatModel']}`)
  const replies: {
    segment: (typeof segments)[number]
    answer: NonNullable<ReturnType<typeof readAnswer>>
  }[] = []
  const [failures, malformed]: string[][] = [[], []]
  let inARow = 0
  for (const [done, segment] of segments.entries()) {
    if (inARow === MAX_FAILURES_IN_A_ROW) break
    progress(done, segments.length)
    try {
      const messages = [{ role: 'user' as const, content: questionFor(segment, vocabulary) }]
      const completion = await client.chat.completions.create(
        { model: settings['lab.chatModel'], messages },
        { signal: AbortSignal.any([signal]) },
      )
      const reply = String(completion.choices?.[0]?.message?.content ?? '')
      const answer = readAnswer(reply, plan.classes)
      if (answer) replies.push({ segment, answer })
      else malformed.push(reply.slice(0, 200))
      inARow = 0
    } catch (error) {
      signal.throwIfAborted()
      failures.push(failureOf(client, error))
      inARow++
    }
  }
  const counts = {
    asked: replies.length + failures.length + malformed.length,
    failed: failures.length,
    malformed: malformed.length,
  }
  const example = failures.at(0) ?? malformed.at(0)
  if (replies.length === 0) {
    throw new Error(
      `No reply can be scored: of ${counts.asked} requests, ${counts.failed} failed and ${counts.malformed} had a malformed reply. The first: "${example}"`,
    )
  }

  const cases = await examiner.examine(replies.map(({ segment }) => segment))
  const own = scoreCases(cases, course.classes)
  return {
    ...{ model: settings['lab.chatModel'], ...counts, example },
    narrater: mainScores(own),
    scores: {
      accuracy: mean(
        replies.map(({ answer }, i) => Number(answer.class === plan.classes[cases[i].text.class])),
      ),
      sentiment: rootMeanSquare(
        replies.map(({ answer }, i) => answer.sentiment - cases[i].text.sentiment),
      ),
      cycle: rootMeanSquare(replies.map(({ answer }, i) => answer.cycle - cycleOf(cases[i].truth))),
    },
  }
}
