<!-- Post can be dropped or pasted anywhere. A part that wants a drop for itself prevents the event's default. -->
<script lang="ts">
  import Inbox from '@lucide/svelte/icons/inbox';

  let { ontransfer }: { ontransfer: (transfer: DataTransfer) => void } = $props();
  let hovering = $state(false);

  function ondragover(event: DragEvent): void {
    hovering = !event.defaultPrevented && Boolean(event.dataTransfer?.types.includes('Files'));
    if (hovering) event.preventDefault();
  }

  function ondrop(event: DragEvent): void {
    hovering = false;
    if (event.defaultPrevented || !event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    ontransfer(event.dataTransfer);
  }

  /** Office programs put a picture of copied text beside it; that is a paste of text, and no post. */
  function onpaste(event: ClipboardEvent): void {
    const pasted = event.clipboardData;
    if (event.defaultPrevented || !pasted?.files.length) return;
    if (pasted.types.includes('text/plain') && pasted.types.includes('text/html')) return;
    event.preventDefault();
    ontransfer(pasted);
  }
</script>

<svelte:window
  {ondragover}
  {ondrop}
  {onpaste}
  ondragleave={(event) => (hovering &&= event.relatedTarget !== null)}
/>

{#if hovering}
  <div class="veil"><Inbox size={40} strokeWidth={1.5} />Loslassen, um die Post in den Eingang zu legen</div>
{/if}

<style>
  .veil {
    position: fixed;
    inset: 0;
    z-index: 10;
    display: grid;
    place-content: center;
    justify-items: center;
    gap: var(--space-3);
    outline: 2px dashed var(--accent);
    outline-offset: -1rem;
    background: color-mix(in srgb, var(--accent-soft) 92%, transparent);
    color: var(--accent);
    font-size: var(--text-lg);
    font-weight: 600;
    pointer-events: none;
  }
</style>
