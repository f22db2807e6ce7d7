<!-- All that puts a letter on the list, each quote whole. -->
<script lang="ts">
  import type { Letter } from '../../core/post/records';
  import { otherReasons } from './deadline-text';
  import Quote from './Quote.svelte';

  let { letter }: { letter: Letter } = $props();
</script>

<ul class="plain-list small">
  {#each otherReasons(letter) as reason (reason)}<li>{reason}</li>{/each}
  {#each letter.judgement?.facts.hints ?? [] as hint, index (index)}<li><Quote {hint} /></li>{/each}
</ul>

<style>
  ul {
    display: grid;
    gap: 0.375rem;
  }

  li {
    padding-left: var(--space-2);
    border-left: 2px solid color-mix(in srgb, var(--danger) 45%, transparent);
    overflow-wrap: anywhere;
  }
</style>
