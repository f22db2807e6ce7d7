import type { BrowserContext, Page } from 'playwright-core';
import type { BatchBridge, BatchRequest, BatchResult } from '../../app/batch/request';
import { causeOf, Failure } from '../failure';
import { findBrowser } from '../find-browser.js';
import { browserFlags } from './browser-flags';

/** IndexedDB belongs to an origin, so the name stays the same whichever port is free. */
const HOST = 'poststelle.localhost';
const START_TIMEOUT_MS = 120_000;

export async function launchBrowser(profile: string, port: number): Promise<BrowserContext> {
  const executablePath = await findBrowser();
  if (!executablePath)
    throw new Failure(
      1,
      'Kein Browser gefunden. Bitte installieren Sie Chrome, Edge oder Chromium, oder nennen Sie den Pfad in POSTSTELLE_BROWSER.',
    );
  const { chromium } = await import('playwright-core');
  try {
    return await chromium.launchPersistentContext(profile, {
      executablePath,
      args: browserFlags(`MAP ${HOST} 127.0.0.1:${port}`),
      handleSIGINT: false,
      handleSIGTERM: false,
      handleSIGHUP: false,
    });
  } catch (error) {
    throw new Failure(1, `Der Browser „${executablePath}“ ließ sich nicht starten: ${causeOf(error)}`);
  }
}

export async function runInBrowser(browser: BrowserContext, request: BatchRequest): Promise<BatchResult> {
  try {
    const page = browser.pages()[0] ?? (await browser.newPage());
    await openApp(page);
    return await page.evaluate((asked) => (window as unknown as BatchBridge).poststelleBatch(asked), request);
  } catch (error) {
    const cause = causeOf(error);
    const crashed = /crashed|has been closed/.test(cause);
    throw new Failure(
      1,
      crashed
        ? 'Der Browser ist abgestürzt. Der Lauf ist unvollständig.'
        : `Der Lauf ist abgebrochen: ${cause}`,
    );
  }
}

async function openApp(page: Page): Promise<void> {
  const say: BatchBridge['poststelleSay'] = async (line) => console.error(line);
  await page.exposeFunction('poststelleSay', say);
  page.on('pageerror', (error) => console.error(`Fehler in der App: ${error.stack ?? error.message}`));
  await page.goto(`http://${HOST}/?batch`, { waitUntil: 'commit', timeout: START_TIMEOUT_MS });
  await page.waitForFunction(() => 'poststelleBatch' in window, null, {
    polling: 10,
    timeout: START_TIMEOUT_MS,
  });
}
