import { fact, fileByKey, openOffice, receive, show, writeLetter } from './support/desk';
import { expect, test } from './support/test';

test('a filed letter stays on Fristen until a person marks it, and the mark can be reopened', async ({
  page,
  folder,
  scratch,
}) => {
  await openOffice(page, folder);
  await receive(
    page,
    writeLetter(scratch, 'a.txt', { sender: 'Alfa GmbH', body: 'wir bitten um Zahlung binnen zwei Wochen.' }),
    writeLetter(scratch, 'b.txt', { sender: 'Bravo GmbH' }),
  );
  await show(page, 'Alfa GmbH');
  await fact(page, 'Zugestellt am').fill('2.7.26');
  await page.keyboard.press('Enter');
  await fileByKey(page, 'alfa-gmbh');
  await page.getByRole('button', { name: 'Weitere Aktionen für das Schreiben' }).click();
  await page.getByRole('menuitem', { name: 'Auf die Fristenliste setzen' }).click();
  await page.getByRole('button', { name: 'Vermerken' }).click();

  const navigation = page.getByRole('link', { name: /^Fristen/ });
  const alfa = page.getByRole('row', { name: /Alfa GmbH/ });
  await navigation.click();
  await expect(navigation).toContainText('2');
  await expect(alfa).toContainText(/zugestellt 02\.07\.2026.*12\/26.*abgelegt.*binnen zwei Wochen/s);
  await expect(page.getByRole('row', { name: /Bravo GmbH/ })).toContainText('Von Hand');

  await page.keyboard.type('jf');
  await page.getByRole('button', { name: 'Vermerken' }).click();
  await expect(page.getByRole('alert')).toContainText('Kürzel');
  await page.getByLabel('Kürzel').fill('mk');
  await page.keyboard.press('Enter');
  await expect(alfa).toBeHidden();

  await page.reload();
  await expect(navigation).toContainText('1');
  await page.getByRole('link', { name: 'Vermerkt' }).click();
  await expect(alfa).toContainText('Frist notiert · mk');
  await alfa.getByRole('button', { name: 'Wieder öffnen' }).click();
  await page.getByRole('button', { name: 'Vermerken' }).click();
  await expect(navigation).toContainText('2');

  await page.getByRole('link', { name: 'Tagesliste' }).click();
  await page.emulateMedia({ media: 'print' });
  await expect(alfa).toContainText('Frist notiert · mk');
  await expect(page.getByRole('button')).toHaveCount(0);
  await expect(page.getByRole('navigation')).toHaveCount(0);
});
