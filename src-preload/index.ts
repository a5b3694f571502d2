import { contextBridge, ipcRenderer, webUtils } from 'electron'
import type { Bridge, ProgressEvent } from '../src-main/api/types'

const bridge: Bridge = {
  call: (method, args) => ipcRenderer.invoke('call', method, args),
  drop: (files) =>
    ipcRenderer.invoke(
      'drop',
      files.map((file) => webUtils.getPathForFile(file as File)).filter(Boolean),
    ),
  onProgress: (listener) =>
    ipcRenderer.on('progress', (_, event: ProgressEvent) => listener(event)),
}
contextBridge.exposeInMainWorld('bridge', bridge)
