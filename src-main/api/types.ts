import type { ProgressEvent } from '../pipeline/step'
import type { Endpoint } from '../pretrained/endpoint'
import type { COMMANDS } from './index'

// All that a window may know of the engine.

export type { ProgressEvent, StepName } from '../pipeline/step'
export type { CurvePoint } from '../narrater/train'
export type { Narrative, NarrativeQuarter, Split, Story } from '../pipeline/narration/narrative'
export type { Nowcaster } from '../pipeline/steps/nowcast'
export type { RuleName } from '../project/scores'
export type { ModelName } from '../premium/forecasts'
export type { Strategy } from '../pipeline/steps/portfolio'
export type { TestResult } from '../stats/predictive-accuracy'
export type { TableName } from '../pipeline/tables/index'
export type { Rate, Scores } from '../audit/scores'
export type { LabellerName } from '../pipeline/labelling/audit-results'
export type { Endpoint }
export type { Block, TextNode } from '../reports/document'
export type { Transform } from '../macro/panel'
export type { ClassName } from '../text/classes'

type Commands = typeof COMMANDS
export type Group = keyof Commands
type All = Commands['query'] & Commands['job'] & Commands['fileJob']

export type Name<G extends Group = Group> = G extends Group ? keyof Commands[G] : never
export type Args<N extends Name> = Parameters<All[N]>[1]
export type Result<N extends Name> = Awaited<ReturnType<All[N]>>

/** Calls a command of the group. Its name fixes the types of its argument and its result. */
export type Caller<G extends Group> = <N extends Name<G>>(
  name: N,
  ...args: Args<N> extends void ? [] : [Args<N>]
) => Promise<Result<N>>

export interface ProjectFile {
  name: string
  path: string
}

export type ImportOptions = Omit<Args<'importFiles'>, 'paths'>

export type ReportFormat = 'pdf' | 'docx' | 'html' | 'md'

export interface PickedFile {
  number: number
  name: string
  /** What it seems to hold. */
  kind: Result<'guessKinds'>[number]
}

/** What a window's host offers it. Files are chosen in the host's dialogs; undefined means none was. */
export interface Host {
  query: Caller<'query'>
  job: Caller<'job'>
  cancel(): Promise<void>
  /** A page that is loaded again may find a job running, and wait for it. */
  isBusy(): Promise<boolean>
  awaitJob(): Promise<void>
  currentProject(): Promise<ProjectFile | undefined>
  recentProjects(): Promise<ProjectFile[]>
  openRecent(path: string): Promise<ProjectFile>
  openProject(): Promise<ProjectFile | undefined>
  createProject(): Promise<ProjectFile | undefined>
  openDemo(): Promise<ProjectFile>
  closeProject(): Promise<void>
  /** Picks files and imports them, without a preview. */
  importFiles(options: ImportOptions): Promise<string[] | undefined>
  pickFiles(what: 'files' | 'folder'): Promise<PickedFile[]>
  /** These two take the numbers of files that were picked or dropped. */
  previewImport(files: number[], options: ImportOptions): Promise<Result<'previewImport'>>
  importPicked(files: number[], options: ImportOptions): Promise<string[]>
  fetchSource(request: Pick<Args<'fetchSource'>, 'source' | 'ids'>): Promise<string[]>
  /** Gives the saved file's name. */
  exportTable(table: Args<'exportTable'>['table']): Promise<string | undefined>
  saveTable(name: string, table: Omit<Args<'saveTable'>, 'path'>): Promise<string | undefined>
  saveAuditSheet(name: string): Promise<string | undefined>
  exportReport(key: number, name: string, format: ReportFormat): Promise<string | undefined>
  saveRecipe(name?: string): Promise<string | undefined>
  saveModel(name: string): Promise<string | undefined>
  /** Sets a pretrained model to a folder that the user picks. */
  pickModelFolder(setting: string): Promise<void>
  /** Holds until the project is closed. Without one, it is turned off. */
  useEndpoint(endpoint?: Endpoint): Promise<void>
  endpointInUse(): Promise<string | undefined>
  saveImage(image: {
    name: string
    format: 'svg' | 'png'
    bytes: Uint8Array
  }): Promise<string | undefined>
}

/** A failure crosses the bridge as its message alone, so that nothing is prefixed to it. */
export type Reply = { value: unknown } | { failure: string }

export type ViewName =
  | 'Overview'
  | 'Data'
  | 'Articles'
  | 'Labels'
  | 'Business cycle'
  | 'Model lab'
  | 'Equity premium'
  | 'Portfolio'
  | 'Reports'
  | 'Settings'

/** `Opened` says that the system has opened a project file in the app. */
export type MenuChoice =
  | ViewName
  | 'New project…'
  | 'Open…'
  | 'Close project'
  | 'Import files…'
  | 'Run'
  | 'Cancel'
  | 'Opened'

export interface Bridge {
  call(method: keyof Host, args: unknown[]): Promise<Reply>
  /** Takes the page's own File objects, which only the user can have given it. */
  drop(files: unknown[]): Promise<Reply>
  onProgress(listener: (event: ProgressEvent) => void): void
  onMenu?(listener: (choice: MenuChoice) => void): void
}

/** What a browser's page may ask of the server. Uploaded files are named by their tickets. */
export interface Server extends Pick<Bridge, 'call'> {
  drop(tickets: string[]): Promise<Reply>
}

/** What the server may ask of the page, in the place of the system's dialogs. */
export interface Page {
  progress(event: ProgressEvent): void
  choose(title: string, options: string[]): Promise<number | undefined>
  askName(title: string): Promise<string | undefined>
  upload(what: 'files' | 'folder'): Promise<string[]>
  download(name: string, bytes: Uint8Array): Promise<void>
}
