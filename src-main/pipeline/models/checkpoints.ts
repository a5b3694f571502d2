import type { TrainingState } from '../../narrater/train'

import { readSafetensors, writeSafetensors } from '../../neural/safetensors'
import { readFile, readJson, storeFiles, toJson } from '../../project/files'
import type { Project } from '../../project/project'

// Where a training stands, as JSON and safetensors files inside the project.

export function storeCheckpoint(
  project: Project,
  fingerprint: string,
  state: TrainingState,
): Promise<void> {
  const {
    weights,
    descent: { moments, best, ...descent },
    ...rest
  } = state
  return project.transaction(() =>
    storeFiles(project, {
      'checkpoint/state': toJson({ fingerprint, state: { ...rest, descent } }),
      'checkpoint/weights': writeSafetensors(weights),
      'checkpoint/moments': writeSafetensors(moments),
      'checkpoint/best': writeSafetensors(best),
    }),
  )
}

/** Only a checkpoint that was made from the same inputs. */
export async function loadCheckpoint(
  project: Project,
  fingerprint: string,
): Promise<TrainingState | undefined> {
  const saved = await readJson<{ fingerprint: string; state: TrainingState }>(
    project,
    'checkpoint/state',
  )
  if (saved?.fingerprint !== fingerprint) return undefined
  const tensors = async (name: string) =>
    readSafetensors((await readFile(project, `checkpoint/${name}`))!)
  return {
    ...saved.state,
    weights: await tensors('weights'),
    descent: {
      ...saved.state.descent,
      moments: await tensors('moments'),
      best: await tensors('best'),
    },
  }
}
