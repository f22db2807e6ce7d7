<script lang="ts">
  import Search from '@lucide/svelte/icons/search';
  import type { HTMLInputAttributes } from 'svelte/elements';

  type Props = HTMLInputAttributes & { label: string; value: string };
  let { label, value = $bindable(), ...rest }: Props = $props();
  let input: HTMLInputElement;

  export function focus(): void {
    input.focus();
    input.select();
  }
</script>

<span class="search">
  <Search size={14} />
  <input
    bind:this={input}
    bind:value
    type="search"
    aria-label={label}
    placeholder={label}
    autocomplete="off"
    {...rest}
  />
</span>

<style>
  .search {
    display: inline-grid;
    align-items: center;
    min-width: 16rem;
    color: var(--text-muted);
  }

  .search > :global(svg) {
    position: relative;
    grid-area: 1 / 1;
    margin-left: 0.625rem;
    pointer-events: none;
  }

  input {
    grid-area: 1 / 1;
    padding-left: 1.875rem;
  }
</style>
