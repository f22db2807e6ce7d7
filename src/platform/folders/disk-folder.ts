import type { Folder, FolderEntry } from './folder';

/** A path that `poststelle batch` shares; src/cli/batch/disk-share.ts is the other end. */
type SharedPath = { name: string; url: string };

const NO_SUCH_FILE = 410;

/** The real disk. Whatever fails throws an error with a German message that names the path. */
export function diskFolder({ name, url }: SharedPath): Folder {
  const call = (action: keyof Folder, path: string, body?: Blob): Promise<Response> =>
    fetch(`${url}?${new URLSearchParams({ action, path })}`, { method: body ? 'POST' : 'GET', body });

  return {
    name,
    async names(path): Promise<string[] | null> {
      return (await accepted(await call('names', path), path || name)).json();
    },
    async list(path): Promise<FolderEntry[] | null> {
      return (await accepted(await call('list', path), path || name)).json();
    },
    async read(path) {
      const response = await call('read', path);
      return response.status === NO_SUCH_FILE ? null : (await accepted(response, path)).blob();
    },
    async create(path, content): Promise<'created' | 'exists'> {
      return (await accepted(await call('create', path, content), path)).json();
    },
    async complete(path, content) {
      await accepted(await call('complete', path, content), path);
    },
  };
}

export async function fetchDiskFile({ name, url }: SharedPath): Promise<File> {
  const response = await accepted(await fetch(url), name);
  return new File([await response.blob()], name, {
    lastModified: Number(response.headers.get('X-Modified')),
  });
}

async function accepted(response: Response, path: string): Promise<Response> {
  if (!response.ok) throw new Error(`„${path}“: ${await response.text()}`);
  return response;
}
