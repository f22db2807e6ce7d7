<script lang="ts">
  import type { Document } from '../../../core/document/document';
  import Button from '../../shared/Button.svelte';
  import { useApp } from '../../shared/context';
  import Dialog from '../../shared/Dialog.svelte';
  import { href } from '../../shared/route.svelte';
  import Explanations from './dialogs/Explanations.svelte';

  let { letterId, onclose }: { letterId: string; onclose: () => void } = $props();
  const app = useApp();

  /** A template sees the letter's own pages, and not its attachments. */
  async function load(id: string): Promise<Document | null> {
    const letter = await app.letters.get(id);
    return letter && !letter.purgedAt ? app.letters.document({ ...letter, attachments: [] }) : null;
  }
</script>

<Dialog title="So passen die Vorlagen zu diesem Schreiben" size="medium" {onclose}>
  {#await load(letterId) then document}
    {#if document}
      <Explanations {document} {letterId} />
    {:else}
      <p>Dieses Schreiben ist hier nicht mehr gespeichert.</p>
    {/if}
  {/await}
  {#snippet actions()}
    <Button href={href('vorlagen', 'neu', letterId)}>Vorlage aus diesem Schreiben</Button>
  {/snippet}
</Dialog>
