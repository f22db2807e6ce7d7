import AxeBuilder from '@axe-core/playwright';
import type { Page } from '@playwright/test';
import { fact, fileByKey, rows, show } from './support/desk';
import { expect, test } from './support/test';

async function expectAccessible(page: Page, view: string): Promise<void> {
  const found: string[] = [];
  for (const colorScheme of ['light', 'dark'] as const) {
    await page.emulateMedia({ colorScheme, reducedMotion: 'reduce' });
    const axe = new AxeBuilder({ page }).setLegacyMode();
    // Only the colours differ in the dark.
    if (colorScheme === 'dark') axe.withRules(['color-contrast', 'link-in-text-block']);
    else axe.options({ rules: { 'target-size': { enabled: true } } });
    for (const { id, nodes } of (await axe.analyze()).violations) {
      found.push(...nodes.map(({ html }) => `${colorScheme}, ${id}: ${html.slice(0, 160)}`));
    }
  }
  expect.soft(found, view).toEqual([]);
}

test('the demo shows the whole job, every screen passes axe, and removing it leaves nothing', async ({
  page,
}) => {
  const load = page.getByRole('button', { name: 'Beispielpost laden' });
  await page.goto('./');
  await load.waitFor();
  await expectAccessible(page, 'first visit');
  await load.click();
  await expect(rows(page).filter({ hasText: '455/26' })).toBeVisible({ timeout: 120_000 });

  await show(page, 'Dennis Schmitz');
  await expectAccessible(page, 'a question');
  await page.keyboard.press('a');
  await expectAccessible(page, 'the matter search');
  await page.keyboard.press('Escape');

  await show(page, 'Amtsgericht Köln');
  await fact(page, 'Datum des Schreibens').focus();
  await expectAccessible(page, 'a deadline, and the runners-up of a fact');
  await page.keyboard.press('Escape');
  await fileByKey(page, '2026-10-08_12-26_amtsgericht-koeln');

  for (const screen of ['Fristen', 'Postbuch', 'Akten', 'Vorlagen', 'Einstellungen']) {
    await page.getByRole('navigation', { name: 'Bereiche' }).getByRole('link', { name: screen }).click();
    await expect(page.getByRole('heading', { level: 1, name: screen })).toBeVisible();
    await expectAccessible(page, screen);
  }

  await page.getByRole('button', { name: 'Beispielpost entfernen' }).click();
  await expect(load).toBeVisible();
  expect(await page.evaluate(async () => (await indexedDB.databases()).map(({ name }) => name))).toEqual([
    'poststelle',
  ]);
});
