/** In bytes. Unless it is `persistent`, the browser may clear the storage when the disk runs low. */
export type StorageUse = { persistent: boolean; used: number; quota: number };

export async function storageUse(): Promise<StorageUse> {
  const [persistent, estimate] = await Promise.all([
    navigator.storage.persisted(),
    navigator.storage.estimate(),
  ]);
  return { persistent, used: estimate.usage ?? 0, quota: estimate.quota ?? Infinity };
}

export function askForPersistence(): Promise<boolean> {
  return navigator.storage.persist();
}
