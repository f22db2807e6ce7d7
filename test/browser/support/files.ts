import { resolve } from 'node:path';
import type { Page } from '@playwright/test';

/** Drags real files or folders from the disk onto the middle of the page, as from the file manager. */
export async function dropFiles(page: Page, ...paths: string[]): Promise<void> {
  const { width, height } = page.viewportSize()!;
  const session = await page.context().newCDPSession(page);
  const data = { items: [], files: paths.map((path) => resolve(path)), dragOperationsMask: 1 };
  for (const type of ['dragEnter', 'dragOver', 'drop'] as const)
    await session.send('Input.dispatchDragEvent', { type, x: width / 2, y: height / 2, data });
  await session.detach();
}

/**
 * Makes the folder picker answer with this real folder, until the page is left. A headless browser has no
 * picker, but a dropped folder gives the same kind of handle. The app sees nothing of that drop.
 */
export async function offerFolder(page: Page, path: string): Promise<void> {
  const dropped = await page.evaluateHandle(() => {
    const listening = new AbortController();
    const handle = new Promise<FileSystemHandle | null>((found) => {
      const intercept = (event: DragEvent) => {
        event.preventDefault();
        event.stopImmediatePropagation();
        if (event.type !== 'drop') return;
        listening.abort();
        found(event.dataTransfer!.items[0]!.getAsFileSystemHandle());
      };
      for (const type of ['dragenter', 'dragover', 'drop'] as const)
        window.addEventListener(type, intercept, { capture: true, signal: listening.signal });
    });
    return { handle };
  });
  await dropFiles(page, path);
  await dropped.evaluate(async ({ handle }) => {
    const folder = (await handle) as FileSystemDirectoryHandle;
    window.showDirectoryPicker = async () => folder;
  });
}
