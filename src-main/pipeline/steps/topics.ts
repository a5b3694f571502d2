import { readLabelled } from '../../project/labels'
import { resultValue } from '../../project/results'
import { keywordCounts, nearestTopics, nearnessTo } from '../../text/labels'
import { wordsOf } from '../../text/words'
import { keywordText } from '../labelling/label-methods'
import { anchorVectors, openLabeller } from '../labelling/labeller'
import { cachedVectors } from '../models/pretrained'
import { defineStep } from '../step'
import type { LabelResult } from './label'

export interface TopicResult {
  names: string[]
  /** Each labelled article's key, and its topic. */
  articles: [number, number][]
}

// Leaves "and", "the" and their like out of an anchor that is used as keywords.
const MIN_KEYWORD_LETTERS = 4

export const topicsStep = defineStep({
  title: 'Topics',
  version: 1,
  onRequest: true,
  needs: () => ['label'],
  settings: ['labels.topics'],
  data: () => Promise.resolve({}),

  async run(context) {
    const { project, settings } = context
    const { rules, embedding } = (await resultValue<LabelResult>(project, 'label'))!
    const { tokens } = rules!.embedding
    const articles = await readLabelled(project)
    const anchors = settings['labels.topics'].map(({ anchor }) => anchor)
    let evidence: number[][]
    if (embedding) {
      await using labeller = await openLabeller(rules!.embedding, context)
      const vectors = await cachedVectors(project, labeller.name, articles, labeller.embed)
      evidence = (await anchorVectors(anchors, [], labeller.embed)).map(([, anchor]) =>
        nearnessTo(Float32Array.from(anchor), vectors),
      )
    } else {
      const texts = articles.map((article) => keywordText(article, tokens))
      evidence = anchors.map((anchor) =>
        keywordCounts(
          wordsOf(anchor).filter(({ length }) => length >= MIN_KEYWORD_LETTERS),
          texts,
        ),
      )
    }
    const value: TopicResult = {
      names: settings['labels.topics'].map(({ name }) => name),
      articles: nearestTopics(evidence).map((topic, i) => [articles[i].key, topic]),
    }
    return { value }
  },
})
