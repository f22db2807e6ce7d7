import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { expect, test } from 'vitest';
import { dropFiles } from '../browser/support/files';
import { letterText, pdfOf, writeFiles } from '../browser/support/office';
import type { Profile } from '../browser/support/profile';
import { describeTasks, LONGEST_TASK_MS, openApp, watchLongTasks } from './support/app';

const FILES = 1000;
const SCAN_EVERY = 50;

async function writePost(folder: string) {
  const scan = readFileSync('test/fixtures/reading/ccitt.pdf');
  for (let n = 0; n < FILES; n++) {
    const file =
      n % SCAN_EVERY === 0
        ? Buffer.concat([scan, Buffer.from(`\n% ${n}\n`)])
        : await pdfOf(letterText({ sender: `Bau ${n} GmbH` }));
    writeFiles(folder, { [`${n}.pdf`]: file });
  }
}

const untilDone = (page: Page, count: number) =>
  page.waitForFunction(
    (count) => poststelle.inbox.letters.current!.filter(({ state }) => state !== 'liest').length >= count,
    count,
    { timeout: 120_000, polling: 250 },
  );

/** Stops every process of the browser for a while, as a closed lid does. */
async function sleep(profile: Profile, ms: number) {
  const session = await profile.context.browser()!.newBrowserCDPSession();
  const { processInfo } = await session.send('SystemInfo.getProcessInfo');
  const group = -processInfo.find(({ type }) => type === 'browser')!.id;
  process.kill(group, 'SIGSTOP');
  await new Promise((woken) => setTimeout(woken, ms));
  process.kill(group, 'SIGCONT');
}

test.skipIf(process.platform === 'win32')(
  '1,000 files survive a pause, a sleep and a cancel, on a lively page',
  async () => {
    const { page, profile, folder } = await openApp();
    await writePost(join(folder, 'post'));
    const longTasks = await watchLongTasks(page);

    const started = Date.now();
    await dropFiles(page, join(folder, 'post'));
    await untilDone(page, 100);
    await page.evaluate(() => poststelle.inbox.pause());
    await page.waitForFunction(() => poststelle.inbox.progress.current.arriving === 0, null, { timeout: 0 });
    await page.evaluate(() => poststelle.inbox.resume());
    await untilDone(page, 200);
    const asleep = Date.now() + 1500;
    await sleep(profile, 3000);
    await untilDone(page, 300);
    const problems = await page.evaluate(async () => {
      const { inbox } = poststelle;
      const unread = () =>
        inbox.letters.current!.filter((letter) => letter.state === 'liest' || letter.problem);
      await inbox.cancel();
      await inbox.idle();
      await inbox.retry(unread().map(({ id }) => id));
      await inbox.idle();
      await new Promise((listed) => setTimeout(listed, 1000));
      return { letters: inbox.letters.current!.length, unread: unread().length };
    });

    const awake = (await longTasks()).filter(({ from, ms }) => asleep < from || asleep > from + ms);
    console.log(`${FILES} files in ${Math.round((Date.now() - started) / 1000)} s; ${describeTasks(awake)}`);
    expect(problems).toEqual({ letters: FILES, unread: 0 });
    expect(awake[0]?.ms ?? 0).toBeLessThanOrEqual(LONGEST_TASK_MS);
  },
);
