<!-- A matter's reference and parties, on one line. -->
<script lang="ts">
  import Badge from '../../shared/Badge.svelte';
  import { useApp } from '../../shared/context';

  let { az }: { az: string } = $props();
  const { register } = useApp().matters;
  const matter = $derived($register?.matters.find((other) => other.az === az));
  const parties = $derived([matter?.mandant, matter?.gegenseite].filter(Boolean).join(' ./. '));
</script>

<span class="matter">
  <strong class="numeric">{az}</strong>
  <span class="truncate" title={parties}>{parties}</span>
  {#if matter && matter.status !== 'aktiv'}<Badge tone="warning">{matter.status}</Badge>{/if}
</span>

<style>
  .matter {
    display: flex;
    align-items: center;
    gap: var(--space-2);
  }

  strong {
    white-space: nowrap;
  }
</style>
