import { ESLint } from 'eslint'
import ts from 'typescript-eslint'
import { expect, test } from 'vitest'

const eslint = new ESLint({ overrideConfig: ts.configs.disableTypeChecked })

test.each([
  ['src-main/macro/var.ts', '../project/project', true],
  ['src-main/premium/race.ts', 'node:fs', true],
  ['src-main/pipeline/steps/dfm.ts', '../../api/engine', true],
  ['src-main/api/run.ts', 'electron', true],
  ['src-main/cli/main.ts', '../pipeline/run', true],
  ['src-main/host/host.ts', 'electron', true],
  ['src-main/server/serve.ts', '../project/project', true],
  ['src-main/project/series.ts', 'sqlite3', true],
  ['src-renderer/main.ts', '../src-main/api/types', true],
  ['src-main/figures/catalogue/cycle.ts', '../../project/project', true],
  ['src-main/pipeline/run.ts', '../project/project', false],
])('%s importing %s is refused: %s', async (filePath, module, refused) => {
  const [{ messages }] = await eslint.lintText(`export { thing } from '${module}'`, { filePath })
  expect(messages.some(({ ruleId }) => ruleId?.endsWith('no-restricted-imports'))).toBe(refused)
})
