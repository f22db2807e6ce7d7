import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { extname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { causeOf } from './failure';

export type Route = (url: URL, request: IncomingMessage, response: ServerResponse) => Promise<void>;

/** As seen from the compiled file in dist-cli/. */
const APP_FOLDER = join(fileURLToPath(import.meta.url), '../../dist/');

const CONTENT_TYPES: Record<string, string> = {
  '.css': 'text/css; charset=utf-8',
  '.html': 'text/html; charset=utf-8',
  '.jpg': 'image/jpeg',
  '.js': 'text/javascript; charset=utf-8',
  '.json': 'application/json',
  '.mjs': 'text/javascript; charset=utf-8',
  '.pdf': 'application/pdf',
  '.png': 'image/png',
  '.svg': 'image/svg+xml',
  '.txt': 'text/plain; charset=utf-8',
  '.wasm': 'application/wasm',
  '.webmanifest': 'application/manifest+json',
  '.woff2': 'font/woff2',
};

/** Listens on loopback only, and sends the security policy with every answer. Port 0 takes a free one. */
export async function listen(port: number, route: Route): Promise<{ port: number; close: () => void }> {
  const server = createServer(async (request, response) => {
    response.setHeader('Content-Security-Policy', __SECURITY_POLICY__);
    response.setHeader('X-Content-Type-Options', 'nosniff');
    try {
      await route(new URL(`http://localhost${request.url}`), request, response);
    } catch (error) {
      if (response.headersSent) response.destroy();
      else sendText(response, 500, causeOf(error));
    }
  });
  // Closing an idle connection can cross a new request on it, and a write must not fail by chance.
  server.keepAliveTimeout = 0;
  await once(server.listen(port, '127.0.0.1'), 'listening');
  return {
    port: (server.address() as AddressInfo).port,
    close: () => server.close().closeAllConnections(),
  };
}

export const serveApp: Route = async ({ pathname }, request, response) => {
  if (request.method !== 'GET' && request.method !== 'HEAD') return sendText(response, 405, 'Nicht erlaubt');
  const path = join(APP_FOLDER, pathname === '/' ? 'index.html' : decodeURIComponent(pathname));
  const content = path.startsWith(APP_FOLDER) ? await readFile(path).catch(() => null) : null;
  if (!content) return sendText(response, 404, 'Nicht gefunden');
  response.setHeader('Content-Type', CONTENT_TYPES[extname(path)] ?? 'application/octet-stream');
  // Names under assets/ change with their content.
  response.setHeader(
    'Cache-Control',
    pathname.startsWith('/assets/') ? 'max-age=31536000, immutable' : 'no-cache',
  );
  response.end(content);
};

export function sendText(response: ServerResponse, status: number, text: string): void {
  response.writeHead(status, { 'Content-Type': 'text/plain; charset=utf-8' }).end(text);
}
