import { spawn } from 'node:child_process'
import { once } from 'node:events'

/** On a Linux machine without a screen, gives the window tests a virtual one. */
export default async function provideDisplay() {
  if (process.platform !== 'linux' || process.env.DISPLAY || process.env.WAYLAND_DISPLAY) return
  const server = spawn(
    'Xvfb',
    ['-displayfd', '1', '-screen', '0', '1600x1000x24', '-nolisten', 'tcp'],
    {
      stdio: ['ignore', 'pipe', 'ignore'],
    },
  )
  await once(server, 'spawn').catch(() => {
    throw new Error('The window tests need a screen, or Xvfb installed.')
  })
  const [number] = await once(server.stdout, 'data')
  process.env.DISPLAY = `:${String(number).trim()}`
  return () => void server.kill()
}
