import { articlesByKey } from '../../project/articles'
import { readTrials } from '../../project/audits'
import { ruleClasses } from '../../project/labels'
import type { Project } from '../../project/project'
import { resultRecord, resultValue } from '../../project/results'
import { readVectors } from '../../project/vectors'
import { classifyByAnchors, classifyByKeywords, keywordHits, nearnessTo } from '../../text/labels'
import { rulePredictions, scorePredictions } from './audit-results'
import { countClasses, keywordText, peoplesClasses } from './label-methods'
import {
  auditsByUse,
  recordTrials,
  RULE_METHODS,
  ruleName,
  rulesOf,
  type RuleMethod,
  type Rules,
} from './label-rules'
import { anchorVectors, openLabeller, type Labeller } from './labeller'
import { remembered } from '../memory'
import { trackProgress } from '../progress'
import type { Settings } from '../settings/list'
import type { Task } from '../step'
import type { LabelResult } from '../steps/label'

export const LABEL_FIRST = 'The articles must be labelled first. Run the label step.'

/** What other anchors, keywords or another percentile would make of the labelled articles. */
export async function previewRules(project: Project, settings: Settings, task: Task) {
  const { rules, stored, sample } = await labelsInUse(project)
  // The cached embeddings are those of the last run's model and reading length.
  const draft = rulesOf({
    ...settings,
    'labels.model': rules.embedding.model,
    'narrater.tokens': rules.embedding.tokens,
  })
  if (draft.classes.join() !== rules.classes.join())
    throw new Error('The shocks have changed. Update the labels first.')
  const isEdited = (method: RuleMethod) => ruleName(draft, method) !== ruleName(rules, method)
  const nearness = isEdited('embedding')
    ? await (await sample()).nearness(draft.embedding.anchors, task)
    : undefined
  const texts = isEdited('keywords') ? (await sample()).texts : undefined
  const embedding = nearness && classifyByAnchors(nearness, draft.embedding.percentile)
  const keywords =
    texts && classifyByKeywords(draft.keywords.lists.map((list) => keywordHits(list, texts)))
  const labelled = stored.map((one, i) => ({
    key: one.key,
    embedding: embedding?.[i].class ?? one.embedding,
    keywords: keywords?.[i].class ?? one.keywords,
  }))

  const { begun } = await auditsByUse(project)
  await project.transaction(async () => {
    for (const audit of begun) await recordTrials(project, audit, draft, labelled)
  })
  const people = await peoplesClasses(project, draft.classes)
  const trials = await Promise.all(begun.map(({ name }) => readTrials(project, name)))
  return RULE_METHODS.flatMap((method) => {
    if (labelled[0][method] === null) return []
    const audits = begun.map((audit, a) => {
      const predictions = rulePredictions(audit, trials[a], people, [method, draft])!
      const { cases, ...scores } = scorePredictions(audit, people, predictions, draft.classes)
      const tried = trials[a].filter((trial) => trial.method === method).length
      return { audit: audit.name, articles: cases.length, tried, ...scores }
    })
    const classes = labelled.map((one) => ({ class: one[method]! }))
    return { method, counts: countClasses(classes, draft.classes), audits }
  })
}

/** The last run's rules and classes. Its `sample` is slow to read, and only an edited rule needs it. */
export async function labelsInUse(project: Project) {
  return remembered(project, 'labels in use', await resultRecord(project, 'label'), async () => {
    const result = await resultValue<LabelResult>(project, 'label')
    if (!result?.rules) throw new Error(LABEL_FIRST)
    const { rules, embedding } = result
    const stored = await ruleClasses(project)
    const keys = stored.map(({ key }) => key)
    let sample: ReturnType<typeof loadSample> | undefined
    return { rules, stored, sample: () => (sample ??= loadSample(project, keys, rules, embedding)) }
  })
}

async function loadSample(
  project: Project,
  keys: number[],
  rules: Rules,
  embedding: LabelResult['embedding'],
) {
  const articles = await articlesByKey(project, keys)
  const cached = embedding && (await readVectors(project, embedding.name, keys))
  const vectors = cached && keys.map((key) => cached.get(key)!)
  const measured = new Map<string, number[]>()
  return {
    texts: articles.map((article) => keywordText(article, rules.keywords.tokens)),
    async nearness(anchors: string[], task: Task) {
      if (!embedding || !vectors) return undefined
      const embed = async (texts: string[]) => {
        const labeller = await labellerFor(project, rules, task)
        if (labeller.name !== embedding.name)
          throw new Error(`The model has changed. ${LABEL_FIRST}`)
        return labeller.embed(texts)
      }
      const unmeasured = anchors.filter((text) => !measured.has(text))
      for (const [text, vector] of await anchorVectors(unmeasured, embedding.anchors, embed))
        measured.set(text, nearnessTo(Float32Array.from(vector), vectors))
      return anchors.map((text) => measured.get(text)!)
    },
  }
}

function labellerFor(project: Project, { embedding }: Rules, task: Task): Promise<Labeller> {
  const { model, tokens, quantised } = embedding
  return remembered(project, 'labeller', [model, tokens, quantised, task.endpoint], () =>
    openLabeller(embedding, {
      ...task,
      project,
      runtime: { device: 'cpu', threads: 1 },
      activity: (activity) => trackProgress(task, { activity }),
    }),
  )
}
