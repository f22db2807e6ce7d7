<script lang="ts">
  import Button from '../../shared/Button.svelte';
  import { useApp } from '../../shared/context';
  import Notice from '../../shared/Notice.svelte';
  import { toasts } from '../../shared/toasts.svelte';
  import Section from '../Section.svelte';

  const { storage } = useApp();
  let measured = $state(storage.measure());

  function size(bytes: number): string {
    const [amount, unit] = bytes < 2 ** 30 ? [bytes / 2 ** 20, 'MB'] : [bytes / 2 ** 30, 'GB'];
    return `${amount.toLocaleString('de-DE', { maximumFractionDigits: 1 })} ${unit}`;
  }

  async function persist(): Promise<void> {
    if (await storage.persist()) measured = storage.measure();
    else
      toasts.failed('Der Browser lehnt das noch ab. Meist hilft es, die Poststelle als App zu installieren.');
  }
</script>

<Section
  title="Speicher im Browser"
  about="Wer im Browser die Websitedaten löscht, löscht in jedem Fall auch die Poststelle."
>
  {#await measured then { bytes, persistent }}
    <p class="numeric">Die Poststelle belegt {size(bytes)}.</p>
    {#if persistent}
      <Notice tone="success" title="Dauerhaft gespeichert">
        <p>Der Browser räumt diesen Speicher nicht von sich aus.</p>
      </Notice>
    {:else}
      <Notice tone="warning" title="Nicht dauerhaft gespeichert">
        <p>Wird die Festplatte knapp, darf der Browser diesen Speicher räumen.</p>
        {#snippet actions()}<Button small onclick={persist}>Dauerhaft speichern</Button>{/snippet}
      </Notice>
    {/if}
  {/await}
</Section>
