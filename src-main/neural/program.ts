import type { Random } from '../stats/random'
import { withFallback, type Runtime } from './device'
import { runEagerly } from './eager'
import { createFeeder } from './feeding'
import type { Batch, Model, Outputs, Weights } from './model'
import { quantise } from './quantise'
import { record } from './recorder'
import { inputsOf, openSession, valuesOf } from './session'

export interface CompileOptions {
  gradients?: boolean
  dropout?: number
  /** Faster, for weights that will not change. Otherwise each run reads them as they then are. */
  frozen?: boolean
  /** On the processor, multiplies by frozen weights in eight-bit integers. */
  quantised?: boolean
}

export interface Program extends AsyncDisposable {
  /** `random` chooses the dropout masks. */
  run(batch: Batch, random?: Random): Promise<Outputs>
}

/** Makes a model ready to run on a device. */
export async function compile(
  model: Model,
  weights: Weights,
  runtime: Runtime,
  { gradients, dropout = 0, frozen, quantised }: CompileOptions = {},
): Promise<Program> {
  const { graph, feeds } = await record(model, {
    gradients,
    dropout: dropout > 0,
    frozen: frozen ? weights : undefined,
  })
  const feed = createFeeder(feeds, weights, dropout)

  const runner = await withFallback<[Batch, Weights], Outputs>(runtime, async (on) => {
    if (on.device === 'tensorflow') {
      return {
        run: ({ sizes }, fed) => runEagerly('tensorflow', model, { feeds, fed, sizes, gradients }),
      }
    }
    const session = await openSession(
      quantised && on.device === 'cpu' ? quantise(graph) : graph,
      on,
    )
    return {
      run: async ({ sizes }, fed) => valuesOf(await session.run(inputsOf(graph, sizes, fed))),
      release: () => session.release(),
    }
  })
  return { ...runner, run: (batch, random) => runner.run(batch, feed(batch, random)) }
}

export async function meanLoss(program: Program, batches: Batch[]): Promise<number> {
  let total = 0
  for (const batch of batches) total += (await program.run(batch)).loss[0]
  return total / batches.length
}
