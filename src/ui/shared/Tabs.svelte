<script lang="ts">
  type Tab = { label: string; href: string; current: boolean; count?: number };
  let { label, tabs }: { label: string; tabs: readonly Tab[] } = $props();
</script>

<nav aria-label={label}>
  {#each tabs as tab (tab.href)}
    <a href={tab.href} aria-current={tab.current ? 'page' : undefined}>
      {tab.label}
      {#if tab.count !== undefined}<span class="muted numeric">{tab.count}</span>{/if}
    </a>
  {/each}
</nav>

<style>
  nav {
    display: inline-flex;
    gap: 2px;
    padding: 2px;
    border-radius: calc(var(--radius) + 2px);
    background: var(--surface-sunken);
  }

  a {
    display: flex;
    gap: 0.375rem;
    padding: var(--space-1) var(--space-3);
    border-radius: var(--radius);
    color: var(--text-muted);
    font-weight: 500;
    text-decoration: none;
    white-space: nowrap;
  }

  a:hover,
  a[aria-current] {
    color: var(--text);
  }

  a[aria-current] {
    background: var(--surface-raised);
    box-shadow: 0 1px 2px rgb(16 22 38 / 14%);
  }
</style>
