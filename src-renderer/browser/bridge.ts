import { createBirpc } from 'birpc'
import { parse, stringify } from 'devalue'
import type { Bridge, Page, Server } from '../../src-main/api/types'
import { useNotices } from '../shell/notices'
import { disconnection, download, pickFiles, putQuestion } from './dialogs'

async function upload(files: File[]): Promise<string[]> {
  const tickets = []
  for (const file of files) {
    useNotices().tell(`Sending ${file.name} to the server…`)
    const response = await fetch(`upload?${new URLSearchParams({ name: file.name })}`, {
      method: 'POST',
      body: file,
    })
    if (!response.ok)
      throw new Error(`${file.name} did not reach the server: ${await response.text()}`)
    tickets.push(await response.text())
  }
  return tickets
}

/** Takes the place of the preload where the page is served to a browser. */
export function browserBridge(): Bridge {
  const socket = new WebSocket(new URL('socket', location.href.replace(/^http/, 'ws')))
  const opened = new Promise((resolve) => socket.addEventListener('open', resolve))
  let onProgress: Page['progress'] | undefined
  const page: Page = {
    progress: (event) => onProgress?.(event),
    choose: (title, options) =>
      putQuestion(title, options).then((answer) => (answer ? Number(answer) : undefined)),
    askName: (title) => putQuestion(title).then((answer) => answer.trim() || undefined),
    upload: (what) => pickFiles(what).then(upload),
    download: async (name, bytes) => download(name, bytes),
  }
  const server = createBirpc<Server, Page>(page, {
    post: (message: string) => opened.then(() => socket.send(message)),
    on: (listener) => socket.addEventListener('message', ({ data }) => listener(data)),
    serialize: (message) =>
      stringify(message, { Error: (value) => value instanceof Error && value.message }),
    deserialize: (message: string) => parse(message),
    timeout: -1,
  })
  socket.addEventListener('close', ({ reason }) => {
    disconnection.value =
      reason || 'The connection to the server was lost. If the server is still up, so is its job.'
    server.$close(new Error(disconnection.value))
  })
  return {
    call: (method, args) => server.call(method, args),
    drop: async (files) => server.drop(await upload(files as File[])),
    onProgress: (listener) => void (onProgress = listener),
  }
}
