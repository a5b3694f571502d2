import { availableParallelism } from 'node:os'
import { defineConfig } from 'vitest/config'

export default defineConfig({
  // Node 20 lacks `await using`.
  oxc: { target: 'node20' },
  test: {
    include: ['tests/**/*.test.ts'],
    // The default leaves a core idle, which is half of a small machine.
    maxWorkers: availableParallelism(),
    testTimeout: 300_000,
    hookTimeout: 300_000,
  },
})
