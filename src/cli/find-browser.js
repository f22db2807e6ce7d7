// Plain JavaScript, because a fresh checkout needs it before anything is compiled.
import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { delimiter, join } from 'node:path';

/**
 * The browser named in `POSTSTELLE_BROWSER`, else an installed Chrome, Edge or Chromium, else Playwright's.
 * @returns {Promise<string | undefined>}
 */
export async function findBrowser() {
  const installed = process.env.POSTSTELLE_BROWSER || usualPlaces().find((path) => existsSync(path));
  if (installed) return installed;
  const { chromium } = await import('playwright-core');
  return existsSync(chromium.executablePath()) ? chromium.executablePath() : undefined;
}

function usualPlaces() {
  const { PATH = '', LOCALAPPDATA, PROGRAMFILES, 'PROGRAMFILES(X86)': PROGRAMFILES_X86 } = process.env;
  switch (process.platform) {
    case 'win32':
      return eachIn(
        [PROGRAMFILES, PROGRAMFILES_X86, LOCALAPPDATA],
        [
          'Google/Chrome/Application/chrome.exe',
          'Microsoft/Edge/Application/msedge.exe',
          'Chromium/Application/chrome.exe',
        ],
      );
    case 'darwin':
      return eachIn(
        ['/Applications', join(homedir(), 'Applications')],
        ['Google Chrome', 'Microsoft Edge', 'Chromium'].map((app) => `${app}.app/Contents/MacOS/${app}`),
      );
    default:
      return eachIn(PATH.split(delimiter), [
        'google-chrome',
        'google-chrome-stable',
        'chromium',
        'chromium-browser',
        'microsoft-edge',
        'microsoft-edge-stable',
      ]);
  }
}

/** @param {(string | undefined)[]} folders @param {string[]} names */
function eachIn(folders, names) {
  return names.flatMap((name) => folders.flatMap((folder) => (folder ? [join(folder, name)] : [])));
}
