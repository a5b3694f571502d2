import { contextBridge, ipcRenderer, webUtils } from 'electron'
import type { Bridge, MenuChoice, ProgressEvent } from '../src-main/api/types'

const bridge: Bridge = {
  call: (method, args) => ipcRenderer.invoke('call', method, args),
  drop: (files) =>
    ipcRenderer.invoke(
      'drop',
      files.map((file) => webUtils.getPathForFile(file as File)).filter(Boolean),
    ),
  // Neither gives the page the emitter, which would give it every channel.
  onProgress: (listener) =>
    void ipcRenderer.on('progress', (_, event: ProgressEvent) => listener(event)),
  onMenu: (listener) => void ipcRenderer.on('menu', (_, choice: MenuChoice) => listener(choice)),
}
contextBridge.exposeInMainWorld('bridge', bridge)
