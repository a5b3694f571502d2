<script setup lang="ts">
import type { StepName } from '../../src-main/api/types'
import { host } from '../shell/host'
import { useProject } from '../shell/project'
import { useQuery } from '../shell/query'
import { count } from '#figures/format'

const project = useProject()

const analyses = useQuery(async () => {
  const settings = await host.query('settings')
  const value = (name: string) =>
    settings.find(({ key }) => key === name)!.value.replace(/^none$/, '')
  const { articles, features } = project.status!
  const news = articles.count
    ? `${count(articles.count)}, ${articles.first!.slice(0, 4)} to ${articles.last!.slice(0, 4)}`
    : ''
  const several = (name: string) => value(name) && `${value(name).split(',').length} series`
  const analysis = (
    title: string,
    step: StepName,
    needs: [what: string, has: string, isOptional?: boolean][],
  ) => {
    const { state, reason } = project.steps.find((one) => one.step === step)!
    const hasAll = needs.every(([, has, isOptional]) => has || isOptional)
    return {
      title,
      step,
      needs,
      state,
      obstacle: hasAll && state === 'blocked' ? reason : undefined,
    }
  }
  return [
    analysis('The business cycle', 'nowcast', [
      ['Articles', news],
      ['Real GDP', value('macro.gdp')],
      ['A price index', value('macro.prices')],
      ['Other quarterly series', several('macro.others'), true],
      ['Monthly series, for the nowcast', several('macro.monthly'), true],
    ]),
    analysis('The equity premium', 'portfolio', [
      [
        'Articles, or features',
        value('premium.predictors') === 'features' ? `${count(features)} features` : news,
      ],
      ['Monthly market returns', value('premium.market')],
      [
        'The risk-free return',
        value('premium.riskFree'),
        value('premium.marketIsExcess') === 'yes',
      ],
      ['Recession dates', value('premium.recession'), true],
      ['A word list', value('premium.lexicon'), true],
    ]),
  ]
})
</script>

<template>
  <div class="columns">
    <section
      v-for="{ title, step, needs, state, obstacle } in analyses"
      :key="step"
      class="card"
      :aria-label="title"
    >
      <header>
        <h2>{{ title }}</h2>
        <span v-if="state === 'current'" class="muted">Up to date</span>
        <button v-else :disabled="project.busy || state === 'blocked'" @click="project.run(step)">
          Run this
        </button>
      </header>
      <ul>
        <li
          v-for="[what, has, isOptional] in needs"
          :key="what"
          :class="{ muted: !has && isOptional }"
        >
          <span aria-hidden="true">{{ has ? '✓' : '○' }}</span>
          {{ what }}
          <span :class="has || isOptional ? 'muted' : 'needed'">{{
            has || (isOptional ? 'optional' : 'needed')
          }}</span>
        </li>
      </ul>
      <p v-if="obstacle" class="caution">{{ obstacle }}</p>
    </section>
  </div>
</template>

<style scoped>
ul {
  padding: 0;
}
li {
  display: grid;
  grid-template-columns: 20px max-content minmax(0, 1fr);
  padding: 2px 0;
}
li > :last-child {
  overflow: hidden;
  padding-left: 16px;
  text-align: right;
  text-overflow: ellipsis;
  white-space: nowrap;
}
.needed {
  color: var(--caution);
}
.caution {
  margin-top: 8px;
}
</style>
