import type { z } from 'zod'
import type { Task } from '../pipeline/step'
import type { Project } from '../project/project'

export interface Context extends Task {
  project: Project
}

/** A command whose arguments are checked before it runs. */
export function command<Schema extends z.ZodType, Result>(
  args: Schema,
  run: (context: Context, args: z.output<Schema>) => Promise<Result>,
): (context: Context, args: z.input<Schema>) => Promise<Result> {
  return async (context, input) => run(context, args.parse(input))
}
