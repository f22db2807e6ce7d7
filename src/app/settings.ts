import { settingsSchema, type Settings } from '../core/settings';
import type { Database } from '../platform/database/database';
import { Signal, type Live } from './signal';

const KEY = 'einstellungen';

export interface SettingsStore extends Live<Settings> {
  save(settings: Settings): Promise<void>;
  /** Holds until the page closes: the flags of one `batch` run. */
  override(settings: Settings): void;
}

export async function loadSettings(db: Database): Promise<SettingsStore> {
  const signal = new Signal(settingsSchema.parse((await db.values.get(KEY))?.value ?? {}));
  return Object.assign(signal, {
    async save(settings: Settings) {
      await db.values.put({ key: KEY, value: settings });
      signal.set(settings);
    },
    override: (settings: Settings) => signal.set(settings),
  });
}
