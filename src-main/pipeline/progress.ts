import type { Progress } from '../stats/progress'
import type { ProgressEvent, Task } from './step'

const INTERVAL_MS = 200
const SETTLING_MS = 2000

/** Reports one activity a few times a second, with the time left, and stops it on cancelling. */
export function trackProgress(
  task: Task,
  about: Pick<ProgressEvent, 'step' | 'activity' | 'curve'>,
): Progress {
  let first: { time: number; done: number } | undefined
  let lastEmit = -Infinity
  return (done, total) => {
    task.signal.throwIfAborted()
    const time = performance.now()
    first ??= { time, done }
    if (time - lastEmit < INTERVAL_MS && done !== total) return
    lastEmit = time
    const elapsed = time - first.time
    const known = total > 0 && elapsed > SETTLING_MS && done > first.done
    const secondsLeft = known ? ((total - done) * elapsed) / (done - first.done) / 1000 : undefined
    task.emit({ ...about, done, total, secondsLeft })
  }
}
