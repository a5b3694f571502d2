import { createRequire } from 'node:module'
import { availableParallelism } from 'node:os'
import { Piscina } from 'piscina'
import type { ForestOutcome, RunForest } from '../../premium/forest'
import type { Sample } from '../../premium/sample'

/** Grows forests on one sample, on several threads. Zero threads means all cores. */
export function forestPool(
  sample: Sample,
  threads: number,
): { runForest: RunForest } & AsyncDisposable {
  const pool = new Piscina({
    // package.json maps this name to the built file.
    filename: createRequire(import.meta.url).resolve('#forest-worker'),
    workerData: sample,
    minThreads: 1,
    maxThreads: threads || availableParallelism(),
    idleTimeout: Infinity,
    // A thread holds its next job, and need not wait for the busy main thread to send one.
    concurrentTasksPerWorker: 2,
  })
  return {
    runForest: (job) => pool.run(job) as Promise<ForestOutcome>,
    [Symbol.asyncDispose]: () => pool.destroy(),
  }
}
