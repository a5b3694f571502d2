import { defineConfig } from '@playwright/test'

export default defineConfig({
  testDir: 'tests/window',
  globalSetup: './tests/window/display.ts',
  workers: 1,
  timeout: 240_000,
  expect: { timeout: 15_000 },
  reporter: 'list',
})
