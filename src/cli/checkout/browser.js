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
  const playwright = 'node_modules/playwright-core/cli.js';
  if (!runStep(process.execPath, [playwright, 'install', '--no-shell', 'chromium'])) return false;
  // A bare server lacks the system libraries that the download needs.
  return !canUseApt() || runStep(process.execPath, [playwright, 'install-deps', 'chromium']);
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
