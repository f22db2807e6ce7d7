<script lang="ts">
  import Button from '../../shared/Button.svelte';
  import { useApp } from '../../shared/context';
  import Notice from '../../shared/Notice.svelte';
  import { toasts } from '../../shared/toasts.svelte';
  import Section from '../Section.svelte';

  const { storage } = useApp();
  const { space } = storage;
  void storage.measure();

  function size(bytes: number): string {
    const [amount, unit] = bytes < 2 ** 30 ? [bytes / 2 ** 20, 'MB'] : [bytes / 2 ** 30, 'GB'];
    return `${amount.toLocaleString('de-DE', { maximumFractionDigits: 1 })} ${unit}`;
  }

  async function persist(): Promise<void> {
    if (!(await storage.persist()))
      toasts.failed('Der Browser lehnt das noch ab. Meist hilft es, die Poststelle als App zu installieren.');
  }
</script>

<Section
  title="Speicher im Browser"
  about="Wer im Browser die Websitedaten löscht, löscht in jedem Fall auch die Poststelle."
>
  {#if $space}
    <p class="numeric">
      {size($space.used)} belegt, noch etwa {size(Math.max(0, $space.quota - $space.used))} frei
    </p>
    <progress aria-label="Belegter Speicher" value={$space.used / $space.quota}></progress>
    {#if $space.persistent}
      <Notice tone="success" title="Dauerhaft gespeichert">
        <p>Der Browser räumt diesen Speicher nicht von sich aus.</p>
      </Notice>
    {:else}
      <Notice tone="warning" title="Nicht dauerhaft gespeichert">
        <p>Wird die Festplatte knapp, darf der Browser diesen Speicher räumen.</p>
        {#snippet actions()}<Button small onclick={persist}>Dauerhaft speichern</Button>{/snippet}
      </Notice>
    {/if}
  {/if}
</Section>
