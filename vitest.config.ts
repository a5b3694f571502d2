import { defineConfig } from 'vitest/config'

export default defineConfig({
  // Node 20 lacks `await using`.
  oxc: { target: 'node20' },
  test: { include: ['tests/**/*.test.ts'], testTimeout: 180_000, hookTimeout: 180_000 },
})
