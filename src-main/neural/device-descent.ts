import { rowOf } from '../stats/arrays'

import { adamStep, correctionAt, stateOf } from './adam'
import type { Runtime } from './device'
import { createFeeder } from './feeding'
import type { Weights } from './model'
import type { Descender, Step, Training } from './optimiser'
import { NEXT_STATE, packStep, STATE } from './packed-step'
import { record } from './recorder'
import { floats, inputsOf, openSession, valuesOf, type Tensors } from './session'

/**
 * Adam runs in the graph, and on WebGPU the weights stay on the card from step to step. Lookup
 * tables stay here: a step moves only a few of their rows.
 */
export async function deviceDescent(
  { model, weights, dropout, shareOf }: Training,
  runtime: Runtime,
): Promise<Descender> {
  const recording = await record(model, { gradients: true, dropout: dropout > 0 })
  const feed = createFeeder(recording.feeds, weights, dropout)
  const { graph, places, download } = packStep(recording, shareOf)
  const stepping = await openSession(graph, runtime, NEXT_STATE)
  const downloading = await openSession(download, runtime)

  function upload(moments: Weights): Tensors {
    const vectors = STATE.map(() => new Float32Array(places.at(-1)!.end))
    for (const { name, start } of places)
      stateOf(weights, moments, name).forEach((values, i) => vectors[i].set(values, start))
    return Object.fromEntries(STATE.map((name, i) => [name, floats(vectors[i])]))
  }

  async function descend(steps: Step[], moments: Weights): Promise<number[]> {
    let state = upload(moments)
    const dispose = () => Object.values(state).forEach((tensor) => tensor.dispose())
    const losses = []
    for (const { number, batch, rate, masks } of steps) {
      const results: Tensors = await stepping.run({
        ...inputsOf(graph, batch.sizes, feed(batch, masks())),
        ...state,
        rate: floats(Float32Array.of(rate * correctionAt(number + 1))),
      })
      dispose()
      state = Object.fromEntries(STATE.map((name, i) => [name, results[NEXT_STATE[i]]]))
      const outputs = valuesOf(
        Object.fromEntries(Object.entries(results).filter(([name]) => !NEXT_STATE.includes(name))),
      )
      adamStep(
        weights,
        moments,
        { outputs, ids: batch.ids },
        number + 1,
        (name) => rate * shareOf(name),
      )
      losses.push(outputs.loss[0])
    }
    const ended = valuesOf(await downloading.run(state))
    dispose()
    for (const { name, start, end } of places)
      stateOf(weights, moments, name).forEach((values, i) =>
        values.set(ended[NEXT_STATE[i]].subarray(start, end)),
      )
    return losses
  }

  return {
    run(steps, moments) {
      const restore = saveRowsRead(steps, weights, moments)
      return descend(steps, moments).catch((error: unknown) => {
        restore()
        throw error
      })
    },
    release: async () => void (await Promise.all([stepping.release(), downloading.release()])),
  }
}

/** The tables move with each step, and must go back if the device loses the other weights. */
function saveRowsRead(steps: Step[], weights: Weights, moments: Weights): () => void {
  const saved = Object.keys(steps[0].batch.ids ?? {}).flatMap((table) => {
    const ids = new Set<number>()
    for (const { batch } of steps) for (const id of batch.ids![table]) ids.add(id)
    return stateOf(weights, moments, table).flatMap((values) =>
      Array.from(ids, (id) => rowOf(values, weights[table].shape[1], id)).map((row) => ({
        row,
        copy: row.slice(),
      })),
    )
  })
  return () => saved.forEach(({ row, copy }) => row.set(copy))
}
