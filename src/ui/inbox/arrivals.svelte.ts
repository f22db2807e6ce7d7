import type { Receipt } from '../../app/inbox/intake';
import { count } from '../shared/format';
import { href, route } from '../shared/route.svelte';
import { toasts } from '../shared/toasts.svelte';

/** Tells what became of files that were handed in. Those that made no new letter stay named until dismissed. */
class Arrivals {
  #turnedAway = $state.raw<readonly Receipt[]>([]);

  get turnedAway(): readonly Receipt[] {
    return this.#turnedAway;
  }

  async expect(receiving: Promise<Receipt[]>): Promise<void> {
    const receipts = await receiving;
    const refused = receipts.filter(({ outcome }) => outcome !== 'neu');
    const taken = receipts.length - refused.length;
    this.#turnedAway = [...this.#turnedAway, ...refused];
    if (receipts.length === 0) toasts.failed('Darin war keine Datei, die sich aufnehmen ließe.');
    if (taken > 0 && route.screen !== 'eingang') {
      const show = { label: 'Zum Eingang', run: () => route.go(href('eingang')) };
      toasts.done(`${count(taken, 'Datei', 'Dateien')} in den Eingang gelegt.`, show);
    }
  }

  dismiss(): void {
    this.#turnedAway = [];
  }
}

export const arrivals = new Arrivals();
