/** Long methods call this between pieces of work. It throws when the work is cancelled. */
export type Progress = (done: number, total: number) => void
