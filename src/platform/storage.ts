/** Unless it is `persistent`, the browser may clear the storage when the disk runs low. */
type StorageUse = { persistent: boolean; bytes: number };

export interface BrowserStorage {
  /** What is free cannot be told: Chromium reports the same quota however full the disk is. */
  measure(): Promise<StorageUse>;
  /** The browser decides, or asks the user. */
  persist(): Promise<boolean>;
}

export const browserStorage: BrowserStorage = {
  async measure() {
    const [persistent, { usage = 0 }] = await Promise.all([
      navigator.storage.persisted(),
      navigator.storage.estimate(),
    ]);
    return { persistent, bytes: usage };
  },
  persist: () => navigator.storage.persist(),
};
