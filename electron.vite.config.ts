import vue from '@vitejs/plugin-vue'
import { defineConfig } from 'electron-vite'
import { chmodSync } from 'node:fs'
import { resolve } from 'node:path'

const here = (path: string) => resolve(import.meta.dirname, path)

export default defineConfig({
  main: {
    // `npm link` marks the program executable only once, and each build writes it anew.
    plugins: [{ name: 'executable', writeBundle: () => chmodSync(here('out/main/cli.js'), 0o755) }],
    build: {
      // The command line runs the same files on Node 20, which lacks `await using`.
      target: 'node20',
      // Every start needs these, and loading their hundreds of files takes longer than the rest.
      externalizeDeps: {
        exclude: [
          'zod',
          'd3-array',
          '@stdlib/random-base-gamma',
          '@stdlib/stats-base-dists-normal-cdf',
          '@stdlib/stats-base-dists-t-cdf',
          'yaml',
          'node-html-parser',
          'chardet',
          '@streamparser/json',
          'csv-parse',
          'ml-matrix',
        ],
      },
      license: { fileName: 'licences.md' },
      rolldownOptions: {
        input: {
          cli: here('src-main/cli/main.ts'),
          desktop: here('src-main/desktop/main.ts'),
          worker: here('src-main/host/worker.ts'),
          'forest-worker': here('src-main/pipeline/premium/forest-worker.ts'),
          launch: here('src-main/desktop/launch.ts'),
        },
        // Code finds the worker and the page beside itself, whichever chunk it is in.
        output: { chunkFileNames: '[name]-[hash].js' },
      },
    },
  },
  preload: {
    build: {
      // A sandboxed preload cannot be an ES module.
      rolldownOptions: { input: here('src-preload/index.ts'), output: { format: 'cjs' } },
    },
  },
  renderer: {
    root: here('src-renderer'),
    plugins: [vue()],
    build: {
      minify: true,
      license: { fileName: 'licences.md' },
      chunkSizeWarningLimit: 2000,
      rolldownOptions: { input: here('src-renderer/index.html') },
    },
  },
})
