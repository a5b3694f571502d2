import { SingleBar } from 'cli-progress'
import type { ProgressEvent } from '../api/types'

export interface ProgressDisplay {
  show(event: ProgressEvent): void
  stop(): void
}

/** Progress on standard error: a bar in a terminal, and an occasional line in a log. */
export function createProgressDisplay(): ProgressDisplay {
  return process.stderr.isTTY ? terminalDisplay() : logDisplay()
}

function describe({ activity, done, total, secondsLeft, curve }: ProgressEvent): string {
  const loss = curve?.at(-1)?.validation
  const details = [
    total > 0 ? `${Math.floor((100 * done) / total)}%` : done.toLocaleString('en-US'),
    secondsLeft !== undefined && `${Math.ceil(secondsLeft)} s left`,
    loss !== undefined && `validation loss ${loss.toFixed(4)}`,
  ]
  return `${activity}: ${details.filter(Boolean).join(', ')}`
}

function terminalDisplay(): ProgressDisplay {
  const bar = new SingleBar({
    format: '[{bar}] {text}',
    barsize: 12,
    clearOnComplete: true,
    gracefulExit: false,
  })
  return {
    show(event) {
      const [share, payload] = [event.total && event.done / event.total, { text: describe(event) }]
      if (bar.isActive) bar.update(share, payload)
      else bar.start(1, share, payload)
    },
    stop: () => bar.stop(),
  }
}

const LOG_INTERVAL_MS = 15_000

function logDisplay(): ProgressDisplay {
  let lastLine = performance.now()
  return {
    show(event) {
      if (performance.now() - lastLine < LOG_INTERVAL_MS) return
      lastLine = performance.now()
      console.error(describe(event))
    },
    stop: () => undefined,
  }
}
