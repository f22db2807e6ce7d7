import { LOG_LEVELS, type LogLevel, type Settings } from '../core/settings';
import { now } from '../platform/clock';
import type { Database } from '../platform/database/database';
import type { Live } from './signal';

export interface Log {
  /** `text` holds only codes and numbers. Names, paths and a letter's words go into `sensitive`. */
  write(level: LogLevel, text: string, sensitive?: string): void;
}

export function createLog(db: Database, settings: Live<Settings>): Log {
  return {
    write(level, text, sensitive) {
      const { stufe, sensibel } = settings.current.protokoll;
      if (LOG_LEVELS.indexOf(level) < LOG_LEVELS.indexOf(stufe)) return;
      const entry = { at: now(), level, text: sensibel && sensitive ? `${text} – ${sensitive}` : text };
      // A full disk must fail the work that needs it, not the line about it.
      db.log.add(entry).catch(() => undefined);
    },
  };
}
