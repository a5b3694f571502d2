import type { TrainingState } from '../narrater/train'
import type { Narrater } from '../narrater/trained'
import { readSafetensors, writeSafetensors } from '../neural/safetensors'
import { deleteFolder, readFile, storeFiles } from '../project/files'
import type { Project } from '../project/project'

// A trained Narrater and a training checkpoint, as JSON and safetensors files inside the project.

const toJson = (value: unknown) => Buffer.from(JSON.stringify(value))

export async function storeNarrater(
  project: Project,
  { weights, ...rest }: Narrater,
): Promise<void> {
  await deleteFolder(project, 'checkpoint')
  await storeFiles(project, {
    'narrater/model': toJson(rest),
    'narrater/weights': writeSafetensors(weights),
  })
}

export async function loadNarrater(project: Project): Promise<Narrater> {
  const rest = JSON.parse((await readFile(project, 'narrater/model'))!.toString()) as Omit<
    Narrater,
    'weights'
  >
  return { ...rest, weights: readSafetensors((await readFile(project, 'narrater/weights'))!) }
}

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
  const json = await readFile(project, 'checkpoint/state')
  const saved =
    json && (JSON.parse(json.toString()) as { fingerprint: string; state: TrainingState })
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
