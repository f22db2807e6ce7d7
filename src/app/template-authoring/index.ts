import type { Context } from '../context';
import type { Templates } from '../templates';

export type Authoring = object;

export function createAuthoring(context: Context, templates: Templates): Authoring {
  return { context, templates };
}
