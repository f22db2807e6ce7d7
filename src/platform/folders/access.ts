export type Access = 'ok' | 'needs-permission' | 'missing';

export function canPickFolders(): boolean {
  return 'showDirectoryPicker' in window;
}

/** Needs a click. Null if the person cancels. */
export async function pickFolder(
  id: string,
  mode: FileSystemPermissionMode,
): Promise<FileSystemDirectoryHandle | null> {
  try {
    return await window.showDirectoryPicker({ id, mode });
  } catch (error) {
    if (error instanceof DOMException && error.name === 'AbortError') return null;
    throw error;
  }
}

export async function accessTo(
  handle: FileSystemDirectoryHandle,
  mode: FileSystemPermissionMode,
): Promise<Access> {
  // Firefox has no permissions, and its only handles are those of the private file system.
  if ('queryPermission' in handle && (await handle.queryPermission({ mode })) !== 'granted')
    return 'needs-permission';
  try {
    await handle.keys().next();
    return 'ok';
  } catch {
    return 'missing';
  }
}
