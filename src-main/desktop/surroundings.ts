import { app, dialog, utilityProcess, type BrowserWindow, type OpenDialogOptions } from 'electron'
import { basename } from 'node:path'
import type { FileType, Surroundings } from '../host/surroundings'

const PROJECTS = [{ name: 'Narrative Desk projects', extensions: ['desk'] }]

/** The system's own dialogs, and Electron's processes. */
export function desktopSurroundings(window: BrowserWindow): Surroundings {
  const pick = async (options: OpenDialogOptions) =>
    (await dialog.showOpenDialog(window, options)).filePaths
  const pickFolder = () => pick({ properties: ['openDirectory'] })
  async function pickSavePath(defaultPath: string, filters: FileType[]) {
    const { canceled, filePath } = await dialog.showSaveDialog(window, { defaultPath, filters })
    return canceled ? undefined : filePath
  }

  return {
    home: app.getPath('userData'),
    fork(script, serviceName) {
      const child = utilityProcess.fork(script, [], { serviceName })
      return {
        post: (message) => child.postMessage(message),
        onMessage: (listener) => child.on('message', listener),
        onExit: (listener) => child.once('exit', listener),
        kill: () => child.kill(),
      }
    },
    progress: (event) => window.isDestroyed() || window.webContents.send('progress', event),
    pickProject: async () => (await pick({ filters: PROJECTS, properties: ['openFile'] })).at(0),
    nameProject: () => pickSavePath('Untitled.desk', PROJECTS),
    pickFiles: (what, filters) =>
      what === 'folder'
        ? pickFolder()
        : pick({ filters, properties: ['openFile', 'multiSelections'] }),
    pickModelFolder: async () => (await pickFolder()).at(0),
    async save(suggested, types, write) {
      const path = await pickSavePath(suggested, types)
      if (path) await write(path)
      return path && basename(path)
    },
    async proxyFor(url) {
      const proxy = /^PROXY ([^;]+)/.exec(await window.webContents.session.resolveProxy(url))?.[1]
      return proxy && `http://${proxy}`
    },
  }
}
