import { app, BrowserWindow, nativeTheme, protocol, type Session } from 'electron'
import { lookup } from 'mrmime'
import { readFile } from 'node:fs/promises'
import { join } from 'node:path'
import icon from '../../resources/icon.png?asset'

// A page from file:// could read any file. This scheme serves the built page and nothing else.
const ORIGIN = 'app://desk/'
const PAGES = join(import.meta.dirname, '../renderer')
const PAGE = /^\/(index\.html|assets\/[\w-]+\.\w+)$/

/** Must be called before the app is ready. */
export function registerScheme(): void {
  protocol.registerSchemesAsPrivileged([
    { scheme: 'app', privileges: { standard: true, secure: true, codeCache: true } },
  ])
}

function confine(session: Session): void {
  session.protocol.handle('app', async ({ url }) => {
    const { pathname } = new URL(url)
    if (!PAGE.test(pathname)) return new Response(null, { status: 404 })
    return new Response(await readFile(join(PAGES, pathname)), {
      headers: { 'content-type': lookup(pathname)! },
    })
  })
  session.webRequest.onBeforeRequest(({ url }, answer) =>
    answer({ cancel: !url.startsWith(ORIGIN) }),
  )
  const isAllowed = (permission: string) => permission === 'clipboard-sanitized-write'
  session.setPermissionRequestHandler((_contents, permission, grant) =>
    grant(isAllowed(permission)),
  )
  session.setPermissionCheckHandler((_contents, permission) => isAllowed(permission))
  // The spell checker would otherwise download its dictionaries.
  session.setSpellCheckerLanguages([])
}

/** A window that can show the app and do nothing else: no Node, no network, no other pages. */
export function createWindow(): BrowserWindow {
  const window = new BrowserWindow({
    width: 1440,
    height: 900,
    minWidth: 1100,
    minHeight: 640,
    icon,
    autoHideMenuBar: true,
    backgroundColor: nativeTheme.shouldUseDarkColors ? '#14171c' : '#f6f6f3',
    webPreferences: {
      preload: join(import.meta.dirname, '../preload/index.cjs'),
      sandbox: true,
      contextIsolation: true,
      spellcheck: false,
      devTools: !app.isPackaged,
    },
  })
  const { webContents } = window
  webContents.setWindowOpenHandler(() => ({ action: 'deny' }))
  webContents.on('will-navigate', (event) => event.preventDefault())
  confine(webContents.session)
  return window
}

export const loadApp = (window: BrowserWindow) => window.loadURL(`${ORIGIN}index.html`)
