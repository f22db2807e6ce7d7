import { mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test as base, expect } from '@playwright/test';
import { Profile } from './profile';
import { type AppServer, startServer } from './server';

export { expect };
export { dropFiles, offerFolder } from './files';

type Fixtures = {
  /** Serves the production build; `page.goto('./')` opens it. */
  server: AppServer;
  /** The browser behind `page` and `context`. */
  profile: Profile;
  /** An empty real folder. */
  folder: string;
  scratch: string;
};

/** A test of the offline shell turns the service worker on with `test.use({ serviceWorkers: 'allow' })`. */
export const test = base.extend<Fixtures>({
  serviceWorkers: 'block',
  locale: 'de-DE',
  timezoneId: 'Europe/Berlin',

  async server({}, use) {
    const server = await startServer();
    await use(server);
    await server.stop();
  },
  async scratch({}, use) {
    const scratch = mkdtempSync(join(tmpdir(), 'poststelle-test-'));
    await use(scratch);
    rmSync(scratch, { recursive: true, force: true, maxRetries: 5 });
  },
  async folder({ scratch }, use) {
    mkdirSync(join(scratch, 'Kanzlei'));
    await use(join(scratch, 'Kanzlei'));
  },
  async profile({ scratch, server, serviceWorkers, locale, timezoneId, viewport, colorScheme }, use) {
    const options = { baseURL: server.url, serviceWorkers, locale, timezoneId, viewport, colorScheme };
    const profile = new Profile(join(scratch, 'profile'), options);
    await profile.launch();
    await use(profile);
    await profile.context.close();
    expect(profile.problems).toEqual([]);
  },
  context: ({ profile }, use) => use(profile.context),
  page: ({ context }, use) => use(context.pages()[0]!),
});
