<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import Button from '../shared/Button.svelte';
  import { ONLY_LABELS } from './entry-text';
  import { question } from './question.svelte';

  let { lawyers, status }: { lawyers: readonly string[]; status: string } = $props();
  const filter = $derived(question.filter);
</script>

<div class="filters row no-print" role="group" aria-label="Filter">
  <label>Eingang von <input type="date" bind:value={filter.from} /></label>
  <label>bis <input type="date" aria-label="Eingang bis" bind:value={filter.to} /></label>
  {#if lawyers.length > 0}<select aria-label="Anwalt" bind:value={filter.lawyer}>
      <option value="">Alle Anwälte</option>
      {#each lawyers as lawyer (lawyer)}<option>{lawyer}</option>{/each}
    </select>{/if}
  <select aria-label="Stand" bind:value={filter.only}>
    <option value="">Jeder Stand</option>
    {#each Object.entries(ONLY_LABELS) as [value, label] (value)}<option {value}>{label}</option>{/each}
  </select>
  {#if filter.matter}
    <Button icon={X} label="Akte {filter.matter}: Filter aufheben" onclick={() => (filter.matter = '')}>
      Akte {filter.matter}
    </Button>
  {/if}
  {#if !question.isEmpty}<Button variant="ghost" onclick={() => question.clear()}>Zurücksetzen</Button>{/if}
  <span class="status muted numeric" role="status">{status}</span>
</div>

<style>
  .filters {
    flex: none;
    flex-wrap: wrap;
    padding: var(--space-2) var(--space-4);
    border-bottom: 1px solid var(--border);
  }

  label {
    display: flex;
    align-items: center;
    gap: var(--space-2);
    color: var(--text-muted);
  }

  select {
    max-width: 12rem;
  }

  .status {
    margin-left: auto;
  }
</style>
