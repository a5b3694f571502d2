import { app, dialog, ipcMain } from 'electron'
import { resolve } from 'node:path'
import type { Host, Reply } from '../api/types'
import { createHost } from './host'
import { createWindow, loadApp } from './window'

async function start(): Promise<void> {
  const window = createWindow()
  const { host, open } = createHost(window)

  // The one place where the window's messages enter.
  ipcMain.handle('call', async (event, method: keyof Host, args: unknown[]): Promise<Reply> => {
    try {
      if (event.senderFrame !== window.webContents.mainFrame || !Object.hasOwn(host, method)) {
        throw new Error('The request was refused.')
      }
      return { value: await (host[method] as (...args: unknown[]) => Promise<unknown>)(...args) }
    } catch (error) {
      return { failure: (error as Error).message }
    }
  })

  app.once('before-quit', (event) => {
    event.preventDefault()
    void host.closeProject().finally(() => app.quit())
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
