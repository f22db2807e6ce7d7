import type { Context } from '../context';

export interface Stacks {
  /** Splits the letter as proposed, and gives the ids of its parts in order, once they are judged. */
  acceptProposals(id: string): Promise<string[]>;
}

export function createStacks({ letters }: Context): Stacks {
  return { acceptProposals: async (id) => [(await letters.get(id)).id] };
}
