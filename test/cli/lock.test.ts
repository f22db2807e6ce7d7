import { spawnSync } from 'node:child_process';
import { readdirSync, utimesSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { tryLock } from '../../src/cli/lock.js';
import { scratchFolder } from './scratch';

const living = String(process.ppid);

test('the lock of a living process holds', async () => {
  const folder = scratchFolder({ [living]: '' });
  expect(await tryLock(folder)).toBeNull();
  expect(readdirSync(folder)).toEqual([living]);
});

test('the lock of a process that has ended does not', async () => {
  const folder = scratchFolder({ [spawnSync(process.execPath, ['--version']).pid]: '' });
  const release = await tryLock(folder);
  expect(readdirSync(folder)).toEqual([String(process.pid)]);
  release!();
  expect(readdirSync(folder)).toEqual([]);
});

test('nor does a lock from before the machine was started, whoever has its id now', async () => {
  const folder = scratchFolder({ [living]: '' });
  utimesSync(join(folder, living), 1, 1);
  expect(await tryLock(folder)).not.toBeNull();
});
