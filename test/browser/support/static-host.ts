import { once } from 'node:events';
import { cpSync, readdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { extname, join } from 'node:path';

const SUB_PATH = '/kanzlei/post/';
const TYPES: Record<string, string> = {
  '.css': 'text/css',
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.mjs': 'text/javascript',
  '.svg': 'image/svg+xml',
  '.wasm': 'application/wasm',
};

export type StaticHost = { url: string; publishUpdate: () => void; stop: () => void };

/** The plainest web space: a copy of dist/ under a sub-path, with no header but the media type. */
export async function startStaticHost(folder: string): Promise<StaticHost> {
  const site = join(folder, SUB_PATH);
  cpSync('dist', site, { recursive: true });
  const server = createServer(async (request, response) => {
    const path = new URL(request.url!, 'http://localhost').pathname.replace(/\/$/, '/index.html');
    const content = await readFile(join(folder, path)).catch(() => null);
    response.writeHead(content ? 200 : 404, {
      'Content-Type': TYPES[extname(path)] ?? 'application/octet-stream',
    });
    response.end(content);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    url: `http://localhost:${(server.address() as AddressInfo).port}${SUB_PATH}`,
    publishUpdate: () => publishUpdate(site),
    stop: () => server.close().closeAllConnections(),
  };
}

/** As after a real release, every bundled file has a new name, and the old ones are gone. */
function publishUpdate(site: string): void {
  const assets = readdirSync(join(site, 'assets'));
  const scripts = assets.filter((name) => /\.(m?js|css)$/.test(name)).map((name) => `assets/${name}`);
  for (const file of ['index.html', 'service-worker.js', ...scripts]) {
    const content = readFileSync(join(site, file), 'utf8');
    writeFileSync(
      join(site, file),
      assets.reduce((text, name) => text.replaceAll(name, `v2-${name}`), content),
    );
  }
  for (const name of assets) renameSync(join(site, 'assets', name), join(site, 'assets', `v2-${name}`));

  const worker = readFileSync(join(site, 'service-worker.js'), 'utf8');
  writeFileSync(
    join(site, 'service-worker.js'),
    worker.replace(/"revision":"\w+"(?=,"url":"index.html")/, '"revision":"v2"'),
  );
}
