import { randomUUID } from 'node:crypto';
import { createReadStream, existsSync, openSync, statSync } from 'node:fs';
import type { ServerResponse } from 'node:http';
import { basename } from 'node:path';
import { pipeline } from 'node:stream/promises';
import type { DiskPath } from '../../app/batch/request';
import { type Route, sendText } from '../server';
import { ConfinedFolder } from './confined-folder';

/**
 * The only way from the browser to the disk: one URL for each path on the command line, behind a token
 * that lives as long as the run. src/platform/folders/disk-folder.ts is the other end.
 */
export class DiskShare {
  private readonly token = randomUUID();
  private readonly routes = new Map<string, Route>();

  file(path: string): DiskPath {
    return this.add(path, (_url, _request, response) => sendFile(response, path));
  }

  folder(path: string, { writable }: { writable: boolean }): DiskPath {
    return this.add(path, folderRoute(new ConfinedFolder(path), writable));
  }

  /** Answers the shared URLs, and leaves all others to `otherwise`. */
  before(otherwise: Route): Route {
    return (url, request, response) => (this.routes.get(url.pathname) ?? otherwise)(url, request, response);
  }

  private add(path: string, route: Route): DiskPath {
    const url = `/disk/${this.token}/${this.routes.size}`;
    this.routes.set(url, route);
    return { name: basename(path), url };
  }
}

function folderRoute(folder: ConfinedFolder, writable: boolean): Route {
  return async ({ searchParams }, request, response) => {
    const path = searchParams.get('path') ?? '';
    const call = `${request.method} ${searchParams.get('action')}`;
    if (call === 'GET names') return sendJson(response, folder.names(path));
    if (call === 'GET list') return sendJson(response, folder.list(path));
    if (call === 'GET read') return sendFile(response, folder.locate(path));
    if (!writable) return sendText(response, 403, 'ein Probelauf schreibt nichts');
    if (call === 'POST create') return sendJson(response, await folder.create(path, request));
    if (call === 'POST complete') {
      await folder.complete(path, request);
      return sendJson(response, null);
    }
    return sendText(response, 400, 'die Anfrage ist ungültig');
  };
}

function sendJson(response: ServerResponse, value: unknown): void {
  response.writeHead(200, { 'Content-Type': 'application/json', 'Cache-Control': 'no-store' });
  response.end(JSON.stringify(value));
}

async function sendFile(response: ServerResponse, path: string): Promise<void> {
  const stats = existsSync(path) ? statSync(path) : null;
  if (!stats?.isFile()) return sendText(response, 410, 'nicht gefunden');
  // Opened before the head is sent, so that a missing permission still gets its message.
  const content = createReadStream(path, { fd: openSync(path, 'r') });
  response.writeHead(200, {
    'Content-Type': 'application/octet-stream',
    'Cache-Control': 'no-store',
    'X-Modified': Math.floor(stats.mtimeMs),
  });
  await pipeline(content, response);
}
