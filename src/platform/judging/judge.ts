import type { Document } from '../../core/document/document';
import type { Firm } from '../../core/matters/matter';
import { indexMatters, withLessons } from '../../core/matters/matter-index';
import { judgeLetter, type Office } from '../../core/post/judge';
import type { Judgement, Letter } from '../../core/post/records';
import { openDatabase, type Database } from '../database/database';

/** The worker reads matters and lessons itself, which spares the page's thread; a new revision makes it read again. */
export type Briefing = Pick<Office, 'matching' | 'deadlineWords'> & {
  database: string;
  firm: Firm;
  revisions: { matters: number; lessons: number };
};

type Known = Pick<Office, 'index' | 'lessons'> & { revisions: Briefing['revisions'] };

export type Judge = { judge(letter: Letter, document: Document, briefing: Briefing): Promise<Judgement> };

export function createJudge(): Judge {
  let db: Database | undefined;
  let known: Known | undefined;

  async function learn({ database, firm, revisions }: Briefing): Promise<Known> {
    db ??= openDatabase(database);
    const current = known?.revisions.matters === revisions.matters ? known : undefined;
    if (current?.revisions.lessons === revisions.lessons) return current;
    const lessons = await db.lessons.toArray();
    const index = current
      ? withLessons(current.index, lessons)
      : indexMatters(await db.matters.toArray(), firm, lessons);
    return { index, lessons, revisions };
  }

  return {
    async judge(letter, document, briefing) {
      known = await learn(briefing);
      return judgeLetter(letter, document, { ...briefing, index: known.index, lessons: known.lessons });
    },
  };
}
