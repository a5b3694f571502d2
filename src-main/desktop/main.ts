import { app, dialog, ipcMain } from 'electron'
import { resolve } from 'node:path'
import type { Host, Reply } from '../api/types'
import { createHost } from './host'
import { createWindow, loadApp } from './window'

const REFUSED = 'The request was refused.'

async function start(): Promise<void> {
  const window = createWindow()
  const { host, open, offer } = createHost(window)

  // The one place where the window's messages enter.
  function handle<A extends unknown[]>(channel: string, answer: (...args: A) => unknown): void {
    ipcMain.handle(channel, async (event, ...args): Promise<Reply> => {
      try {
        if (event.senderFrame !== window.webContents.mainFrame) throw new Error(REFUSED)
        return { value: await answer(...(args as A)) }
      } catch (error) {
        return { failure: (error as Error).message }
      }
    })
  }
  handle('call', (method: keyof Host, args: unknown[]) => {
    if (!Object.hasOwn(host, method)) throw new Error(REFUSED)
    return (host[method] as (...args: unknown[]) => unknown)(...args)
  })
  // The page cannot reach this channel: the preload sends the paths of what was dropped.
  handle('drop', offer)

  app.once('will-quit', (event) => {
    event.preventDefault()
    void host.closeProject().finally(() => app.exit())
  })

  const named = process.argv.find((argument) => argument.endsWith('.desk'))
  if (named) {
    await open(resolve(named)).catch((error: Error) =>
      dialog.showErrorBox('Narrative Desk', error.message),
    )
  }
  await loadApp(window)
}

// The charts are plain SVG, and a faulty graphics driver, as on many virtual desktops, would leave
// the window blank.
app.disableHardwareAcceleration()
app.on('window-all-closed', () => app.quit())
void app.whenReady().then(start)
