// A thread of the forest pool. It sorts the sample once.
import { workerData } from 'piscina'
import { runForest, type ForestJob } from '../../premium/forest'
import type { Sample } from '../../premium/sample'
import { sortSample } from '../../premium/sorted-sample'

const sample = sortSample(workerData as Sample)

export default (job: ForestJob) => runForest(sample, job)
