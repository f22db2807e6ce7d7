import type { EntryFilter } from '../../core/register/entries';

const NO_FILTER: Required<EntryFilter> = { from: '', to: '', lawyer: '', matter: '', only: '' };

/** What is being looked for. It outlives the screen, so that the way back from a letter finds the same list. */
class Question {
  query = $state('');
  filter = $state({ ...NO_FILTER });

  get isEmpty(): boolean {
    return this.query.trim() === '' && !Object.values(this.filter).some(Boolean);
  }

  clear(): void {
    this.query = '';
    this.filter = { ...NO_FILTER };
  }
}

export const question = new Question();
