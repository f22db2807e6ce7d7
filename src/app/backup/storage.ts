import { askForPersistence, storageUse, type StorageUse } from '../../platform/storage';
import { Signal, type Live } from '../signal';

export type Space = StorageUse & { nearlyFull: boolean };

/** The room that the browser grants the app. */
export interface BrowserStorage {
  /** Undefined until it has been measured. */
  readonly space: Live<Space | undefined>;
  measure(): Promise<void>;
  /** The browser decides, or asks the user. */
  persist(): Promise<boolean>;
  /** Asks for persistence, and measures now and then. */
  watch(): void;
}

/** About a week of post. */
const RESERVE_BYTES = 200 * 1024 * 1024;
const EVERY_MS = 5 * 60_000;

export function createStorage(): BrowserStorage {
  const space = new Signal<Space | undefined>(undefined);

  async function measure(): Promise<void> {
    const use = await storageUse();
    space.set({ ...use, nearlyFull: use.quota - use.used < RESERVE_BYTES });
  }

  async function persist(): Promise<boolean> {
    const granted = await askForPersistence();
    await measure();
    return granted;
  }

  return {
    space,
    measure,
    persist,
    watch() {
      // Firefox answers only when the user has.
      void Promise.all([measure(), persist()]);
      setInterval(measure, EVERY_MS);
    },
  };
}
