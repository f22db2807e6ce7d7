<!-- Fills its parent's height and mounts only the rows in view. Roles and key handlers go on it as attributes. -->
<script lang="ts" generics="Item">
  import type { Snippet } from 'svelte';
  import type { HTMLAttributes } from 'svelte/elements';
  import { Virtualizer, type VirtualizerHandle } from 'virtua/svelte';

  type Props = Omit<HTMLAttributes<HTMLDivElement>, 'children'> & {
    items: readonly Item[];
    key: (item: Item) => string | number;
    /** The index of a row to keep mounted, and to scroll to when it changes. */
    current?: number;
    children: Snippet<[Item, number]>;
  };
  let { items, key, current = -1, children: row, ...rest }: Props = $props();
  let list = $state<VirtualizerHandle>();
  const kept = $derived(current < items.length ? current : -1);
  const keptKey = $derived(items[kept] && key(items[kept]));
  let shownKey: unknown;
  let frame: HTMLElement;
  let height = $state(0);

  $effect(() => {
    if (kept < 0 || height === 0) return;
    // A row that only moved is followed too, but not from under a hand that is scrolling.
    if (keptKey !== shownKey || !frame.matches(':hover')) list?.scrollToIndex(kept, { align: 'nearest' });
    shownKey = keptKey;
  });
</script>

<div {...rest} class={['list', rest.class]} bind:this={frame} bind:clientHeight={height}>
  <Virtualizer bind:this={list} data={items} getKey={key} keepMounted={kept < 0 ? [] : [kept]}>
    {#snippet children(item, index)}{@render row(item, index)}{/snippet}
  </Virtualizer>
</div>

<style>
  .list {
    flex: 1;
    height: 100%;
    min-height: 0;
    overflow: hidden auto;
    outline-offset: -2px;
    contain: strict;
  }
</style>
