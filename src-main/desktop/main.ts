import { app, dialog, ipcMain, Menu } from 'electron'
import { resolve } from 'node:path'
import type { Host, MenuChoice, Reply } from '../api/types'
import { createHost, REFUSED, replyOf } from '../host/host'
import { menuOf } from './menu'
import { desktopSurroundings } from './surroundings'
import { createWindow, loadApp, registerScheme } from './window'

// macOS names a double-clicked file in an event, which may come before the app is ready.
let named = process.argv.find((argument) => argument.endsWith('.desk'))
let openNamed: (() => Promise<void>) | undefined
app.on('open-file', (event, path) => {
  event.preventDefault()
  named = path
  void openNamed?.()
})

async function start(): Promise<void> {
  const window = createWindow()
  const host = createHost(desktopSurroundings(window))
  const choose = (choice: MenuChoice) => window.webContents.send('menu', choice)
  Menu.setApplicationMenu(menuOf(choose))

  // The one place where the window's messages enter.
  function handle<A extends unknown[]>(channel: string, answer: (...args: A) => Promise<Reply>) {
    ipcMain.handle(channel, (event, ...args) =>
      event.senderFrame === window.webContents.mainFrame
        ? answer(...(args as A))
        : { failure: REFUSED },
    )
  }
  const open = async () => {
    if (named)
      await host
        .open(resolve(named))
        .catch((error: Error) => dialog.showErrorBox('Narrative Desk', error.message))
  }
  // The page loads while the project opens.
  const opened = open()
  handle('call', (method: keyof Host, args: unknown[]) =>
    opened.then(() => host.call(method, args)),
  )
  // The page cannot reach this channel: the preload sends the paths of what was dropped.
  handle('drop', (paths: string[]) => replyOf(() => host.offer(paths)))
  openNamed = () => open().then(() => choose('Opened'))

  app.once('will-quit', (event) => {
    event.preventDefault()
    void host.closeProject().finally(() => app.exit())
  })
  await loadApp(window)
}

// The charts are plain SVG, and a faulty graphics driver, as on many virtual desktops, would leave
// the window blank.
app.disableHardwareAcceleration()
registerScheme()
app.on('window-all-closed', () => app.quit())
void app.whenReady().then(start)
