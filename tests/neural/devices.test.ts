import * as tf from '@tensorflow/tfjs'
import ort from 'onnxruntime-node'
import { sampleCorrelation } from 'simple-statistics'
import { expect, test, vi } from 'vitest'
import { disagreement } from '../../src-main/narrater/device-trial'
import { compile } from '../../src-main/neural/program'
import { table, workspace } from '../support/desk'
import { quickProject } from '../support/quick-project'

const space = workspace()
/** The driver file of a software Vulkan, such as Mesa's lavapipe. */
const VULKAN = process.env.NARRATIVE_DESK_TEST_VULKAN

test.runIf(VULKAN)(
  'the whole network’s training step on WebGPU agrees with the processor’s',
  () => {
    const { stdout } = space.cli(['doctor'], { VK_ICD_FILENAMES: VULKAN })
    expect(stdout).toMatch(
      /^webgpu.*\n +A training step takes \d+ ms, and agrees within \de-[4-9]/m,
    )
  },
)

/** The C++ library that the installed libtensorflow was built with. */
const TENSORFLOW = process.env.NARRATIVE_DESK_TEST_TENSORFLOW

test.runIf(TENSORFLOW)(
  'TensorFlow agrees with the processor, and trains and narrates alike',
  async () => {
    const env = { LD_PRELOAD: TENSORFLOW }
    expect(space.cli(['doctor'], env).stdout).toMatch(
      /^tensorflow.*\n +A training step takes \d+ ms, and agrees within \de-[4-9]/m,
    )
    const cycles = []
    for (const device of ['cpu', 'tensorflow']) {
      const engine = await quickProject(space, undefined, { device })
      const { status, stderr } = space.cli(['run', engine.path, 'narrate'], env)
      expect([status, stderr]).toEqual([0, expect.not.stringContaining('The device failed')])
      cycles.push((await table(engine, 'narrative')).map(({ cycle }) => cycle))
    }
    expect(sampleCorrelation(...cycles)).toBeGreaterThan(0.99)
  },
)

test('a device that the system lacks is refused with the reason, before any work', () => {
  const absent = process.platform === 'win32' ? 'coreml' : 'dml'
  space.cli(['import', 'a.desk', 'articles', space.file('a.csv', 'date,text\n2020-01-01,News')])
  space.cli(['set', 'a.desk', `device=${absent}`])
  expect(space.cli(['run', 'a.desk', 'duplicates'])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('does not exist on this operating system'),
  })
})

test('a wrong or missing gradient counts as disagreement, and rounding does not', () => {
  const of = (...values) => ({ loss: Float32Array.of(8), gradient: Float32Array.from(values) })
  expect(disagreement(of(2, -4.0001), of(2, -4))).toBeCloseTo(0.0001 / 4, 6)
  expect(disagreement(of(3, -4), of(2, -4))).toBe(0.25)
  expect(disagreement(of(NaN, -4), of(2, -4))).toBe(Infinity)
})

test('a device that fails in a step hands that step to the processor', async () => {
  const create = vi.spyOn(ort.InferenceSession, 'create')
  create.mockResolvedValueOnce({
    run: () => Promise.reject(new Error('Device lost')),
  })
  const failures = []
  const model = (scope) => ({ y: tf.mul(scope.input('x', [2]), 3) })
  await using program = await compile(
    model,
    {},
    { device: 'webgpu', threads: 1, onFailure: ({ message }) => failures.push(message) },
  )
  for (const x of [1, 2])
    expect([
      ...(await program.run({ sizes: {}, inputs: { x: Float32Array.of(x, -x) } })).y,
    ]).toEqual([3 * x, -3 * x])
  expect(failures).toEqual(['Device lost'])
  expect(create.mock.calls.map(([, options]) => options.executionProviders)).toEqual([
    ['webgpu'],
    ['cpu'],
  ])
})
