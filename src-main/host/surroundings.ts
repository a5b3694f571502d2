import type { ProgressEvent } from '../api/types'

export interface FileType {
  name: string
  extensions: string[]
}

/** A child process, as far as messages go. */
export interface Child {
  post(message: unknown): void
  onMessage(listener: (message: unknown) => void): void
  onExit(listener: () => void): void
  kill(): void
}

/** What differs between the desktop's window and a browser's. Undefined means that the user backed out. */
export interface Surroundings {
  /** The folder of the recent list and the demo. */
  home: string
  fork(script: string, name: string): Child
  progress(event: ProgressEvent): void
  pickProject(): Promise<string | undefined>
  nameProject(): Promise<string | undefined>
  pickFiles(what: 'files' | 'folder', types: FileType[]): Promise<string[]>
  /** A folder on the engine's machine, which the project will go on reading. */
  pickModelFolder(): Promise<string | undefined>
  /** Has `write` make the file, and gives its name. */
  save(
    suggested: string,
    types: FileType[],
    write: (path: string) => Promise<unknown>,
  ): Promise<string | undefined>
  /** The system's proxy for an address, where the environment does not name it. */
  proxyFor?(url: string): Promise<string | undefined>
}
