<script lang="ts">
  import type { Snippet } from 'svelte';

  let { title, about, children }: { title: string; about?: string; children: Snippet } = $props();
  const id = $props.id();
</script>

<section aria-labelledby={id}>
  <div class="head">
    <h2 {id}>{title}</h2>
    {#if about}<p class="muted">{about}</p>{/if}
  </div>
  <div class="stack">{@render children()}</div>
</section>

<style>
  section {
    display: grid;
    grid-template-columns: minmax(0, 17rem) minmax(0, 38rem);
    gap: var(--space-3) var(--space-6);
    padding-block: var(--space-5);
  }
  :global(section) + section {
    border-top: 1px solid var(--border);
  }
  .head p {
    margin-top: var(--space-1);
  }
  @media (width < 56rem) {
    section {
      grid-template-columns: minmax(0, 1fr);
    }
  }
</style>
