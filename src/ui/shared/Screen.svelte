<script lang="ts">
  import type { Snippet } from 'svelte';

  type Props = {
    title: string;
    /** Beside the title: a count, tabs, a search field. */
    tools?: Snippet;
    /** At the right end of the header. */
    actions?: Snippet;
    /** The body has no padding and does not scroll: its children lay out panes of their own. */
    flush?: boolean;
    children: Snippet;
  };
  let { title, tools, actions, flush, children }: Props = $props();
</script>

<svelte:head><title>{title} · Poststelle</title></svelte:head>

<div class="screen">
  <header>
    <h1 class="truncate">{title}</h1>
    <div class="row tools no-print">{@render tools?.()}</div>
    <div class="row no-print">{@render actions?.()}</div>
  </header>
  <div class={['body', { flush }]}>{@render children()}</div>
</div>

<style>
  .screen {
    display: flex;
    flex: 1;
    flex-direction: column;
    min-height: 0;
  }

  header {
    display: flex;
    flex: none;
    flex-wrap: wrap;
    align-items: center;
    gap: var(--space-1) var(--space-4);
    min-height: var(--header-height);
    padding: var(--space-1) var(--space-4);
    border-bottom: 1px solid var(--border);
  }

  .tools {
    flex: 1;
  }

  .body {
    position: relative;
    flex: 1;
    min-height: 0;
    padding: var(--space-5);
    overflow: auto;
  }

  .flush {
    display: flex;
    flex-direction: column;
    padding: 0;
    overflow: hidden;
  }

  @media print {
    .screen,
    .body {
      display: block;
      padding: 0;
      overflow: visible;
    }

    header {
      min-height: 0;
      padding: 0 0 var(--space-2);
      border: 0;
    }
  }
</style>
