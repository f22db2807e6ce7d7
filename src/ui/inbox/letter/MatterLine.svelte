<!-- A matter's reference, and what tells it from the others. -->
<script lang="ts">
  import Badge from '../../shared/Badge.svelte';
  import { useApp } from '../../shared/context';

  let { az }: { az: string } = $props();
  const { register } = useApp().matters;
  const matter = $derived($register?.matters.find((other) => other.az === az));
  const parties = $derived([matter?.mandant, matter?.gegenseite].filter(Boolean).join(' ./. '));
  const about = $derived([matter?.gegenstand, matter?.anwalt].filter(Boolean).join(' · '));
</script>

<span>
  <strong class="numeric">{az}</strong>
  {parties}
  {#if matter && matter.status !== 'aktiv'}<Badge tone="warning">{matter.status}</Badge>{/if}
</span>
{#if about}<span class="small">{about}</span>{/if}

<style>
  span {
    display: block;
    overflow-wrap: anywhere;
  }

  strong {
    margin-right: var(--space-1);
  }
</style>
