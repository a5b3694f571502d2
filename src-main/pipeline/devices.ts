import { least } from 'd3-array'
import { DEVICE_NAMES, type Device, type Runtime } from '../neural/device'
import type { Trial } from '../narrater/device-trial'
import { trackProgress } from './progress'
import type { Settings } from './settings/list'
import type { Task } from './step'

export async function trials(task: Task, devices: Device[], threads: number): Promise<Trial[]> {
  const { tryDevices } = await import('../narrater/device-trial')
  return tryDevices(devices, threads, (device) =>
    trackProgress(task, { activity: `Trying ${device}` })(0, 1),
  )
}

export const fastest = (tried: Trial[]) =>
  least(tried, ({ milliseconds }) => milliseconds ?? Infinity)!.device

/** No device but the processor is used until it has agreed with it. */
export async function runtimeFor(
  task: Task,
  { device: wanted, threads }: Pick<Settings, 'device' | 'threads'>,
  onFailure: Runtime['onFailure'],
): Promise<Runtime> {
  if (wanted === 'cpu') return { device: wanted, threads }
  const tried = await trials(task, wanted === 'auto' ? DEVICE_NAMES : [wanted], threads)
  const fault = tried.find(({ device }) => device === wanted)?.fault
  if (fault) throw new Error(`The device ${wanted} cannot be used. ${fault} Or set device=auto.`)
  return { device: wanted === 'auto' ? fastest(tried) : wanted, threads, onFailure }
}
