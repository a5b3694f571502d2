import { hash } from 'node:crypto'
import type { CurvePoint } from '../narrater/train'
import type { Runtime } from '../neural/device'
import type { Endpoint } from '../pretrained/endpoint'
import type { Project } from '../project/project'
import type { Inputs } from '../project/results'
import type { Progress } from '../stats/progress'
import type { FixedKey, SettingKey, Settings } from './settings/list'

export const STEP_NAMES = [
  'label',
  'topics',
  'dfm',
  'train',
  'narrate',
  'policy',
  'nowcast',
  'reward-versions',
  'diagnose',
  'zero-shot',
  'seeds',
  'train-mixed',
  'mixed',
  'ablations',
  'simulations',
  'concepts',
  'forecast',
  'portfolio',
  'nas-estimation',
  'placebo',
  'duplicates',
] as const
export type StepName = (typeof STEP_NAMES)[number]

/** A step sees only the settings that it declares, so none can escape its fingerprint. */
export interface Reading<K extends SettingKey> {
  project: Project
  settings: Pick<Settings, K>
}

export interface Running<K extends SettingKey> extends Reading<K> {
  runtime: Runtime
  signal: AbortSignal
  endpoint?: Endpoint
  /** Every setting as it was typed when the run began. Only for the record. */
  settingTexts: Record<string, string>
  /** Of the step's inputs. */
  fingerprint: string
  activity(name: string, curve?: CurvePoint[]): Progress
}

export interface Step<K extends SettingKey = SettingKey, Value = unknown> {
  title: string
  /** Raise it when the same inputs come to give another result. */
  version: number
  needs(settings: Pick<Settings, K>): StepName[]
  /** Runs only when it is named. */
  onRequest?: true
  /** A default that would move, and so void the result, with every import. The first run fixes it. */
  pins?(settings: Pick<Settings, K>): (K & FixedKey) | undefined
  settings: readonly K[]
  /** A digest of each kind of data that the step reads. */
  data(context: Reading<K>): Promise<Inputs>
  /** What the user must supply before the step can run, if anything. */
  lacks?(context: Reading<K>): Promise<string | undefined>
  /** Runs before any step does, so that a fault shows at once and changes nothing. */
  prepare?(context: Running<K>): Promise<unknown>
  /** `store` runs in the transaction that stores `value`. */
  run(context: Running<K>): Promise<{ value: Value; store?(): Promise<void> }>
}

export function defineStep<K extends SettingKey, Value>(step: Step<K, Value>): Step<K, Value> {
  return step
}

export function digestOf(value: unknown): string {
  return hash('sha1', JSON.stringify(value)).slice(0, 16)
}

export interface ProgressEvent {
  step?: StepName
  activity: string
  done: number
  /** Zero when it is not known. */
  total: number
  secondsLeft?: number
  curve?: CurvePoint[]
}

/** A piece of work that the user is waiting for. */
export interface Task {
  signal: AbortSignal
  emit(event: ProgressEvent): void
  /** Only if the user has turned one on. */
  endpoint?: Endpoint
}
