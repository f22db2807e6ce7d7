<script lang="ts">
  import type { Snippet } from 'svelte';

  let { children, actions }: { children: Snippet; actions: Snippet } = $props();
</script>

<header>
  <div class="title">{@render children()}</div>
  {@render actions()}
</header>

<style>
  header {
    display: flex;
    flex: none;
    align-items: center;
    gap: 2px;
    height: var(--header-height);
    padding-inline: var(--space-4) var(--space-2);
    border-bottom: 1px solid var(--border);
  }

  .title {
    flex: 1;
    min-width: 0;
    line-height: 1.3;
  }
</style>
