// The entry of the npm scripts: sets up whatever a fresh checkout lacks, then runs the command.
// This folder is plain JavaScript without dependencies, because it runs before any are installed.
import { ensureBrowser } from './browser.js';
import { ensureBuild } from './build.js';
import { ensureDependencies } from './dependencies.js';
import { repairGlobalGitInstall } from './global-git-install.js';

const [command] = process.argv.slice(2);

await ensureDependencies();
await ensureBuild();
if (command === 'batch' || command === 'set-up') await ensureBrowser();
if (command === 'prepare') repairGlobalGitInstall();

if (command === 'batch' || command === 'start') {
  // npm runs a script in the project's root, but relative paths mean the folder that the user is in.
  if (process.env.npm_lifecycle_event === command) process.chdir(process.env.INIT_CWD ?? '.');
  await import(new URL('../../../dist-cli/poststelle.js', import.meta.url).href);
}
