<script lang="ts">
  import type { LucideIcon } from '@lucide/svelte';
  import type { Snippet } from 'svelte';

  type Props = { icon: LucideIcon; title: string; children?: Snippet; actions?: Snippet };
  let { icon: Icon, title, children, actions }: Props = $props();
</script>

<div class="empty">
  <span class="icon"><Icon size={24} strokeWidth={1.75} /></span>
  <h2>{title}</h2>
  {#if children}<p class="muted">{@render children()}</p>{/if}
  {#if actions}<div class="row no-print">{@render actions()}</div>{/if}
</div>

<style>
  .empty {
    display: flex;
    flex-direction: column;
    align-items: center;
    justify-content: center;
    gap: var(--space-2);
    max-width: 32rem;
    height: 100%;
    margin: auto;
    padding: var(--space-6);
    text-align: center;
  }

  .icon {
    display: flex;
    margin-bottom: var(--space-2);
    padding: 0.875rem;
    border-radius: 0.875rem;
    background: var(--accent-soft);
    color: var(--accent);
  }

  p {
    overflow-wrap: anywhere;
    text-wrap: balance;
  }

  .row {
    justify-content: center;
    margin-top: var(--space-3);
  }
</style>
