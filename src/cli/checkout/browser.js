import { findBrowser } from '../find-browser.js';
import { giveUp, runStep } from './tools.js';

export async function ensureBrowser() {
  if (await findBrowser()) return;
  console.error('Kein Browser gefunden. Chromium wird installiert …');
  if (installFromPlaywright() || installFromDebian()) return;
  giveUp(
    'Bitte installieren Sie Chrome, Edge oder Chromium, oder nennen Sie den Pfad in POSTSTELLE_BROWSER.',
  );
}

function canUseApt() {
  return process.platform === 'linux' && process.getuid?.() === 0;
}

function installFromPlaywright() {
  const libraries = canUseApt() ? ['--with-deps'] : [];
  return runStep(process.execPath, [
    'node_modules/playwright-core/cli.js',
    'install',
    '--no-shell',
    ...libraries,
    'chromium',
  ]);
}

function installFromDebian() {
  return (
    canUseApt() &&
    runStep('apt-get', ['update', '-qq']) &&
    runStep('apt-get', ['install', '-qq', '--yes', '--no-install-recommends', 'chromium'], {
      DEBIAN_FRONTEND: 'noninteractive',
    })
  );
}
