import { createBirpc } from 'birpc'
import { fork } from 'node:child_process'
import { once } from 'node:events'
import { CLI } from './desk'

/** The built engine in a process of its own, as the window runs it. */
export async function startEngine(onProgress = () => {}) {
  const child = fork(CLI.replace('cli.js', 'worker.js'), { serialization: 'advanced' })
  const rpc = createBirpc(
    { progress: onProgress },
    {
      post: (message) => child.send(message, () => {}),
      on: (listener) => child.on('message', listener),
      timeout: -1,
    },
  )
  const exited = once(child, 'exit').then(() => rpc.$close())
  // Its first answer shows that it has loaded.
  await rpc.cancel()
  return { rpc, kill: () => (child.kill('SIGKILL'), exited) }
}
