import { createBirpc } from 'birpc'
import { parse, stringify } from 'devalue'
import { once } from 'node:events'
import { createServer } from 'node:http'
import type { AddressInfo } from 'node:net'
import { dirname, join, resolve } from 'node:path'
import sirv from 'sirv'
import { WebSocketServer, type WebSocket } from 'ws'
import type { Page, Server } from '../api/types'
import { createHost, REFUSED, replyOf } from '../host/host'
import { createGuard } from './guard'
import { browserSurroundings } from './surroundings'
import { openTransfers } from './transfers'

const HEADERS = {
  'content-security-policy': "frame-ancestors 'none'",
  'cross-origin-resource-policy': 'same-origin',
  'referrer-policy': 'same-origin',
  'x-content-type-options': 'nosniff',
}

/** The window, for a browser on this machine or at the other end of an SSH tunnel. */
export async function serve({ project, port }: { project?: string; port: number }) {
  const guard = createGuard()
  const transfers = await openTransfers()
  // One page at a time: a job goes on without any, and the next to connect takes over.
  let client: { socket: WebSocket; page: Page } | undefined
  const host = createHost(
    browserSurroundings(
      () => client?.page,
      transfers,
      project ? dirname(resolve(project)) : process.cwd(),
    ),
  )
  const functions: Server = {
    call: host.call,
    drop: (tickets) => replyOf(() => host.offer(transfers.pathsOf(tickets))),
  }

  function welcome(socket: WebSocket): void {
    client?.socket.close(1000, 'The project was opened in another tab.')
    const page = createBirpc<Page, Server>(functions, {
      post: (message: string) => socket.send(message, () => undefined),
      on: (listener) =>
        socket.on(
          'message',
          (data: Buffer) =>
            void Promise.resolve(listener(data.toString())).catch(() => socket.close()),
        ),
      serialize: (message) =>
        stringify(message, { Error: (value) => value instanceof Error && value.message }),
      deserialize: (message: string) =>
        parse(message, { Error: (text: string) => new Error(text) }) as unknown,
      eventNames: ['progress'],
      timeout: -1,
    })
    client = { socket, page }
    socket.on('error', () => socket.close())
    socket.once('close', () => {
      if (client?.socket === socket) client = undefined
      page.$close(new Error('The page was closed.'))
    })
  }

  const pages = sirv(join(import.meta.dirname, '../renderer'))
  const sockets = new WebSocketServer({ noServer: true })
  const server = createServer({ requestTimeout: 0 }, (request, response) => {
    const path = guard.admit(request)
    response.setHeaders(new Map(Object.entries(HEADERS)))
    if (path === undefined) return void response.writeHead(403).end(REFUSED)
    if (request.method !== 'POST') return pages(Object.assign(request, { url: path }), response)
    transfers.receive(new URLSearchParams(path.split('?')[1]).get('name') ?? '', request).then(
      (ticket) => response.end(ticket),
      (error: Error) => response.writeHead(500).end(error.message),
    )
  }).on('upgrade', (request, socket, head) => {
    if (guard.admit(request) === undefined) socket.end('HTTP/1.1 403 Forbidden\r\n\r\n')
    else sockets.handleUpgrade(request, socket, head, welcome)
  })

  async function stop(): Promise<void> {
    client?.socket.terminate()
    server.close().closeAllConnections()
    await host.closeProject()
    await transfers.close()
  }
  try {
    await once(server.listen(port, '127.0.0.1'), 'listening').catch((cause: unknown) => {
      throw new Error(`Port ${port} cannot be used. Choose another with --port.`, { cause })
    })
    if (project) await host.open(resolve(project))
  } catch (error) {
    await stop()
    throw error
  }
  const { port: taken } = server.address() as AddressInfo
  return { port: taken, url: `http://127.0.0.1:${taken}${guard.prefix}`, stop }
}
