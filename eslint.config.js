import js from '@eslint/js'
import vue from 'eslint-plugin-vue'
import { defineConfig } from 'eslint/config'
import ts from 'typescript-eslint'

// A folder of src-main may import from those below it, and from those beside it on the last line.
const LAYERS = [
  ['desktop', 'cli'],
  ['server'],
  ['host'],
  ['api'],
  ['pipeline'],
  ['project', 'importers', 'reports', 'pretrained', 'public'],
  ['figures', 'demo', 'audit', 'narrater', 'macro', 'text', 'premium', 'neural', 'stats'],
]
const [DOORS, METHODS] = [LAYERS.slice(0, 3).flat(), LAYERS.at(-1)]

const banned = (patterns) => ({
  '@typescript-eslint/no-restricted-imports': ['error', { patterns }],
})
const folders = (names) => `^(\\.\\./)+(${names.join('|')})/`

function bansFor(folder) {
  const level = LAYERS.findIndex((names) => names.includes(folder))
  const closed = [
    ...LAYERS.slice(0, level),
    ...(DOORS.includes(folder) ? LAYERS.slice(4) : []),
  ].flat()
  return [
    { regex: folders(closed), message: 'Imports point downward, and doors reach only the API.' },
    folder !== 'desktop' && { regex: '^electron$', message: 'Only desktop/ knows Electron.' },
    METHODS.includes(folder) && {
      regex: '^(node:)?fs',
      message: 'Methods take and return arrays.',
    },
    { regex: '^sqlite3$', message: 'Only project/database.ts knows the driver.' },
  ].filter(Boolean)
}

export default defineConfig(
  { ignores: ['out', 'dist', 'test-results'] },
  js.configs.recommended,
  ts.configs.recommended,
  vue.configs['flat/essential'],
  {
    files: ['**/*.vue'],
    languageOptions: { parserOptions: { parser: ts.parser } },
    // The type checker knows the globals.
    rules: { 'no-undef': 'off', 'vue/no-v-html': 'error' },
  },
  {
    files: ['src-main/**/*.ts'],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      '@typescript-eslint/no-floating-promises': 'error',
      '@typescript-eslint/no-misused-promises': 'error',
      '@typescript-eslint/switch-exhaustiveness-check': 'error',
    },
  },
  LAYERS.flat().map((folder) => ({
    files: [`src-main/${folder}/**`],
    rules: banned(bansFor(folder)),
  })),
  {
    files: ['src-main/figures/**'],
    rules: banned([
      {
        regex: '^(\\.\\./)+(?!\\.|api/types$|draw/|catalogue/)\\w+/|^node:|^electron$',
        message: 'Figures also run in the window.',
      },
      { regex: 'api/types$', allowTypeImports: true, message: 'Import only types.' },
    ]),
  },
  { files: ['src-main/project/database.ts'], rules: banned(bansFor('project').slice(0, -1)) },
  {
    files: ['src-renderer/**/*.{ts,vue}', 'src-preload/**/*.ts'],
    rules: banned([
      {
        regex: 'src-main/(?!api/types$)',
        message: 'The window knows only api/types and #figures.',
      },
      { regex: 'src-main/api/types$', allowTypeImports: true, message: 'Import only types.' },
      { regex: '^node:', message: 'The window has no Node.' },
    ]),
  },
)
