type PickOptions = { accept?: string; multiple?: boolean; folder?: boolean };

/** Opens the browser's file picker, so it must be called from a click or a key. Cancelling gives no files. */
export function pickFiles({ accept = '', multiple = false, folder = false }: PickOptions = {}): Promise<
  File[]
> {
  const input = Object.assign(document.createElement('input'), { type: 'file', accept, multiple });
  input.webkitdirectory = folder;
  return new Promise((resolve) => {
    input.addEventListener('change', () => resolve([...(input.files ?? [])]));
    input.addEventListener('cancel', () => resolve([]));
    input.click();
  });
}

/** The browser reads the content only once the user has chosen where to save it. */
const KEEP_URL_MS = 10 * 60_000;

export function download(name: string, content: Blob): void {
  const url = URL.createObjectURL(content);
  Object.assign(document.createElement('a'), { href: url, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(url), KEEP_URL_MS);
}
