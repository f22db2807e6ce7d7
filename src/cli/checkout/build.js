import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { giveUp, once, root, runStep } from './tools.js';

const SOURCES = [
  'src',
  'workers',
  'public',
  'index.html',
  'package.json',
  'package-lock.json',
  'svelte.config.js',
  'tsconfig.json',
  'vite.config.ts',
];
const stampFile = join(root, 'dist-cli/.stamp');

/** Builds the app and the command line, unless no source changed since the last build. */
export function ensureBuild() {
  return once(isCurrent, build);
}

function isCurrent() {
  const outputs = [stampFile, join(root, 'dist/index.html'), join(root, 'dist-cli/poststelle.js')];
  return outputs.every((path) => existsSync(path)) && readFileSync(stampFile, 'utf8') === stampOfSources();
}

function build() {
  console.error('Poststelle wird gebaut …');
  const stamp = stampOfSources();
  rmSync(stampFile, { force: true });
  const vite = ['node_modules/vite/bin/vite.js', 'build', '--logLevel', 'warn'];
  // A test runner's NODE_ENV would otherwise give a development build.
  if (!runStep(process.execPath, vite, { NODE_ENV: 'production' }))
    giveUp('Poststelle ließ sich nicht bauen.');
  writeFileSync(stampFile, stamp);
}

function stampOfSources() {
  const lines = SOURCES.flatMap((source) => describe(join(root, source)));
  return createHash('sha256').update(lines.join('\n')).digest('hex');
}

/** @param {string} path @returns {string[]} */
function describe(path) {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (stats?.isDirectory()) return readdirSync(path).flatMap((name) => describe(join(path, name)));
  return [`${path} ${stats?.size} ${stats?.mtimeMs}`];
}
