import { InvalidArgumentError, type Command } from 'commander'
import { once } from 'node:events'

function portNumber(text: string): number {
  if (!/^\d+$/.test(text) || Number(text) > 65_535)
    throw new InvalidArgumentError('It takes a number up to 65535.')
  return Number(text)
}

export function addServeCommand(program: Command): void {
  program
    .command('serve')
    .description('show the window in a browser, on this machine or through SSH')
    .argument('[project]', 'a .desk file; without one, the first screen')
    .option('--port <number>', 'by default, any free one', portNumber)
    .action(async (project: string | undefined, { port = 0 }: { port?: number }) => {
      const { serve } = await import('../server/serve')
      const server = await serve({ project, port })
      console.log(server.url)
      console.error(
        'Open that address in a browser, and keep it to yourself. From another machine, first run\n' +
          `  ssh -N -L ${server.port}:127.0.0.1:${server.port} <this machine>\nCtrl-C stops it.`,
      )
      await Promise.race(['SIGINT', 'SIGTERM', 'SIGHUP'].map((signal) => once(process, signal)))
      await server.stop()
    })
}
