import { contextBridge, ipcRenderer } from 'electron'
import type { Bridge, ProgressEvent } from '../src-main/api/types'

const bridge: Bridge = {
  call: (method, args) => ipcRenderer.invoke('call', method, args),
  onProgress: (listener) =>
    ipcRenderer.on('progress', (_, event: ProgressEvent) => listener(event)),
}
contextBridge.exposeInMainWorld('bridge', bridge)
