import { cpSync, existsSync, lstatSync, realpathSync, unlinkSync } from 'node:fs';
import { basename, join } from 'node:path';
import { root } from './tools.js';

/**
 * Works around a fault of `npm install --global git+…`. npm hands `--global` down to the installation
 * with which it prepares its temporary clone. That replaces the half-installed package by a link to the
 * clone, which is deleted a moment later. So we put back the folder and the dependency that it held.
 */
export function repairGlobalGitInstall() {
  const prefix = process.env.npm_config_global_prefix;
  if (!prefix || !basename(root).startsWith('git-clone')) return;
  const installed = join(prefix, process.platform === 'win32' ? '' : 'lib', 'node_modules/poststelle');
  const linksToClone =
    existsSync(installed) &&
    lstatSync(installed).isSymbolicLink() &&
    realpathSync(installed) === realpathSync(root);
  if (!linksToClone) return;
  unlinkSync(installed);
  const dependency = 'node_modules/playwright-core';
  cpSync(join(root, dependency), join(installed, dependency), { recursive: true });
}
