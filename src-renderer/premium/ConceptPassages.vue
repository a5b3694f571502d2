<script setup lang="ts">
import { host } from '../shell/host'
import { useQuery } from '../shell/query'
import { count, longDate, longMonth, signed } from '#figures/format'
import { useReader } from '../ui/reader'

const props = defineProps<{ month: string; concept: string }>()
const reader = useReader()
const found = useQuery(() => host.query('passages', { month: props.month, concept: props.concept }))
function read({ id, pieces }: NonNullable<typeof found.value>['passages'][number]) {
  reader.marking = 'lexicon'
  reader.read(id, [pieces.map(({ text }) => text).join('')])
}
</script>

<template>
  <div v-if="found" aria-label="Passages">
    <p v-if="found.index !== undefined" class="note">
      Its tone index is <b>{{ signed(found.index, 3) }}</b><template
        v-if="found.indexBefore !== undefined"
        >, after {{ signed(found.indexBefore, 3) }}</template
      >. Past returns decide whether a better tone raises or lowers the forecast.
    </p>
    <p class="note">
      <template v-if="found.count">
        Mentions in {{ longMonth(month) }}: {{ count(found.count) }}, the strongest first.
        {{ found.lexicon }} counts the words marked <mark class="positive">positive</mark> and
        <mark class="negative">negative</mark>.
      </template>
      <template v-else
        >It is not mentioned in {{ longMonth(month) }}. An index of zero still counts where its mean
        is not zero.</template
      >
    </p>
    <button
      v-for="(passage, index) in found.passages"
      :key="index"
      class="passage"
      @click="read(passage)"
    >
      <span class="text"
        >…<mark v-for="({ text, kind }, i) in passage.pieces" :key="i" :class="kind">{{
          text
        }}</mark
        >…</span
      >
      <span class="note">{{ longDate(passage.date) }} · {{ passage.title }}</span>
    </button>
  </div>
</template>

<style scoped>
p.note {
  margin: 0 0 8px;
}
.passage {
  display: grid;
  width: 100%;
  padding: 8px 0;
  border-width: 1px 0 0;
  border-radius: 0;
  text-align: left;
}
.passage .note {
  overflow: hidden;
  margin-top: 2px;
  text-overflow: ellipsis;
  white-space: nowrap;
}
.text {
  font-family: var(--serif);
}
</style>
