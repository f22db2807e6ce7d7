import { succeed, type Outcome } from '../../core/outcome';
import type { Run } from '../../core/templates/run';
import type { Context } from '../context';

export interface Templates {
  /** Null when there were no templates. */
  latestRun(letter: string): Promise<Run | null>;
  /** For `batch --vorlagen` and `--vorlage`. A failure names the template. */
  useInBatch(files: readonly File[], forced: string | undefined): Promise<Outcome<null>>;
}

export function createTemplates({ judging }: Context): Templates {
  judging.addDraftSource({ origin: 'vorlage', draft: async () => null });
  return { latestRun: async () => null, useInBatch: async () => succeed(null) };
}
