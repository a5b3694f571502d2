import { defineConfig } from '@playwright/test'

export default defineConfig({
  testDir: 'tests/window',
  globalSetup: './tests/window/display.ts',
  workers: 2,
  timeout: 400_000,
  expect: { timeout: 15_000 },
  reporter: 'list',
})
