<script lang="ts">
  import type { Entry } from '../../core/register/entries';
  import type { Excerpt } from '../../core/register/search';
  import { useApp } from '../shared/context';

  let { entry, query }: { entry: Entry; query: string } = $props();
  const { register } = useApp();

  /** A row that only flies past, or a word that is still being typed, loads no page. */
  const REST_MS = 80;
  let excerpt = $state.raw<Excerpt | null>();

  $effect(() => {
    const [wanted, asked] = [entry, query];
    const timer = setTimeout(async () => {
      const found = await register.excerpt(wanted, asked);
      if (asked === query) excerpt = found;
    }, REST_MS);
    return () => clearTimeout(timer);
  });
</script>

{#if excerpt}
  Seite {excerpt.page}: … {excerpt.before} <mark>{excerpt.found}</mark>
  {excerpt.after} …
{:else if excerpt === null}
  In den Angaben zum Schreiben gefunden
{/if}
