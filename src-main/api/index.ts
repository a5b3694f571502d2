import { answer, disputes, settle, workbench } from './answers'
import { saveAuditSheet } from './audit-files'
import { auditResults, audits, drawAudit, prepareRules, removeAudit, tryRules } from './audits'
import { check } from './check'
import * as cycle from './cycle'
import * as nowcasts from './nowcasts'
import * as explorer from './explorer'
import * as data from './data'
import { demo } from './demo'
import { doctor } from './devices'
import { exportTable, saveTable, tableToCopy } from './export'
import { replay, saveRecipe } from './recipes'
import { drafting, exportReport } from './reports'
import { fetchSource } from './fetch'
import { importDetails, importFiles, imports, undoImport } from './import'
import { guessKinds, previewImport } from './import-preview'
import { allocation, passages } from './allocation'
import { issuedForecasts, portfolio } from './portfolio'
import { forecasts, predictorSeries, robustness } from './premium'
import * as lab from './lab'
import { modelCard, models, removeModel, renameModel, saveModel, useModel } from './models'
import { labels, trueSplit } from './results'
import { run } from './run'
import { set, setAsUser, settings } from './settings'
import { status } from './status'

/** These change what a running job reads, so only one runs at a time on a project, in any process. */
export const EXCLUSIVE = [
  'run',
  'demo',
  'check',
  'replay',
  'importFiles',
  'fetchSource',
  'undoImport',
  'exclude',
  'removeModel',
]

/** Every command, by where it may run and who may call it. */
export const COMMANDS = {
  /** Answer at once. */
  query: {
    status,
    settings,
    set,
    ...data,
    imports,
    importDetails,
    ...explorer,
    labels,
    audits,
    drawAudit,
    removeAudit,
    auditResults,
    prepareRules,
    tryRules,
    workbench,
    answer,
    disputes,
    settle,
    ...lab,
    models,
    modelCard,
    useModel,
    renameModel,
    removeModel,
    ...cycle,
    ...nowcasts,
    trueSplit,
    forecasts,
    predictorSeries,
    allocation,
    passages,
    robustness,
    portfolio,
    issuedForecasts,
    ...drafting,
    tableToCopy,
  },
  /** Take long, report progress and can be cancelled. One runs at a time. */
  job: { run, demo, doctor, undoImport, check },
  /** Jobs that take a path or an address. A window cannot call them: its host does, with what the user picked. */
  fileJob: {
    setAsUser,
    guessKinds,
    previewImport,
    importFiles,
    fetchSource,
    exportTable,
    saveTable,
    saveAuditSheet,
    saveModel,
    exportReport,
    saveRecipe,
    replay,
  },
}
