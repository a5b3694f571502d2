import { BrowserWindow, nativeTheme } from 'electron'
import { join } from 'node:path'

/** A window that can show the app and do nothing else: no Node, no network, no other pages. */
export function createWindow(): BrowserWindow {
  const window = new BrowserWindow({
    width: 1440,
    height: 900,
    minWidth: 1100,
    minHeight: 640,
    autoHideMenuBar: true,
    backgroundColor: nativeTheme.shouldUseDarkColors ? '#14171c' : '#f6f6f3',
    webPreferences: {
      preload: join(import.meta.dirname, '../preload/index.cjs'),
      sandbox: true,
      contextIsolation: true,
      spellcheck: false,
    },
  })
  const { webContents } = window
  webContents.setWindowOpenHandler(() => ({ action: 'deny' }))
  webContents.on('will-navigate', (event) => event.preventDefault())
  webContents.session.setPermissionRequestHandler((_contents, permission, grant) =>
    grant(permission === 'clipboard-sanitized-write'),
  )
  // The spell checker would otherwise download its dictionaries.
  webContents.session.setSpellCheckerLanguages([])
  return window
}

export function loadApp(window: BrowserWindow): Promise<void> {
  return window.loadFile(join(import.meta.dirname, '../renderer/index.html'))
}
