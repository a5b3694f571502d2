import type { z } from 'zod'
import type { Task } from '../pipeline/step'
import type { Project } from '../project/project'

export interface Context extends Task {
  project: Project
  /** Runs another query. Its type is loose, as the commands' own types rest on this one. */
  ask(name: never, args: never): Promise<unknown>
}

/** A command whose arguments are checked before it runs. */
export function command<Schema extends z.ZodType, Result>(
  args: Schema,
  run: (context: Context, args: z.output<Schema>) => Promise<Result>,
): (context: Context, args: z.input<Schema>) => Promise<Result> {
  return async (context, input) => {
    const checked = args.safeParse(input)
    if (!checked.success) throw new Error(checked.error.issues[0].message)
    return run(context, checked.data)
  }
}
