<script lang="ts">
  import type { Entry } from '../../core/register/entries';
  import { clamp } from '../shared/clamp';
  import { formatDay } from '../shared/format';
  import { keymap } from '../shared/keymap';
  import { href, route } from '../shared/route.svelte';
  import VirtualList from '../shared/VirtualList.svelte';
  import { senderOf, topicOf } from './entry-text';
  import Excerpt from './Excerpt.svelte';
  import Standing from './Standing.svelte';

  type Props = {
    entries: readonly Entry[];
    opened: Entry | undefined;
    query: string;
    onshow: (entry: Entry | undefined) => void;
  };
  let { entries, opened, query, onshow }: Props = $props();

  const PAGE = 15;
  const id = $props.id();
  const current = $derived(opened ? entries.indexOf(opened) : -1);

  export function focus(): void {
    document.getElementById(id)?.focus();
  }

  export function rewind(): void {
    document.getElementById(id)?.scrollTo({ top: 0 });
  }

  export function move(rows: number): void {
    onshow(entries[clamp(0, current + rows, entries.length - 1)]);
    focus();
  }

  const onkeydown = keymap({
    ArrowDown: () => move(1),
    ArrowUp: () => move(-1),
    PageDown: () => move(PAGE),
    PageUp: () => move(-PAGE),
    Home: () => move(-Infinity),
    End: () => move(Infinity),
    Enter: () => (opened ? route.go(href('eingang', opened.id)) : move(1)),
  });
</script>

<div class="table">
  <div class="line head eyebrow" aria-hidden="true">
    <span class="number">Nr.</span><span>Eingang</span><span>Absender</span><span>Betreff</span><span>
      Akte
    </span>
    <span class="wide">Anwalt</span><span class="wide">Stand</span>
  </div>
  <VirtualList
    {id}
    items={entries}
    key={({ number }) => number}
    {current}
    role="listbox"
    tabindex={0}
    aria-label="Postbuch"
    aria-activedescendant={current < 0 ? undefined : `${id}-${current}`}
    {onkeydown}
  >
    {#snippet children(entry, index)}
      <!-- svelte-ignore a11y_click_events_have_key_events, a11y_interactive_supports_focus (the list holds the focus) -->
      <div
        id="{id}-{index}"
        class={['line', { muted: entry.standing === 'geloescht' || entry.standing === 'aufgegangen' }]}
        role="option"
        aria-selected={index === current}
        aria-posinset={index + 1}
        aria-setsize={entries.length}
        onclick={() => onshow(entry)}
      >
        <span class="number numeric muted">{entry.number}</span>
        <span class="numeric">{formatDay(entry.receivedOn)}</span>
        <span class="sender truncate">{senderOf(entry)}</span>
        <span class="truncate">{topicOf(entry)}</span>
        <span class="truncate numeric">{entry.matter} <span class="wide muted">{entry.client}</span></span>
        <span class="wide truncate muted">{entry.lawyers.join(', ')}</span>
        <span class="wide"><Standing {entry} /></span>
        {#if query}<span class="excerpt truncate small muted"><Excerpt {entry} {query} /></span>{/if}
      </div>
    {/snippet}
  </VirtualList>
</div>

<style>
  .table {
    display: flex;
    flex: 1;
    flex-direction: column;
    min-width: 0;
    container-type: inline-size;
  }

  .line {
    display: grid;
    grid-template-columns: 2.75rem 4.75rem 2fr 2.2fr 1.6fr 1.1fr 9rem;
    grid-template-rows: 2.25rem;
    align-items: center;
    column-gap: var(--space-4);
    padding: 0 var(--space-4) 0 var(--space-2);
    border-bottom: 1px solid var(--border);
  }

  .line > * {
    min-width: 0;
  }

  .head {
    flex: none;
    grid-template-rows: 2rem;
    overflow: hidden;
    background: var(--surface-muted);
  }

  .head,
  .table :global([role='listbox']) {
    scrollbar-gutter: stable;
  }

  /* The chosen row shows the focus. */
  .table :global([aria-activedescendant]) {
    outline: none;
  }

  .table:focus-within [aria-selected='true'] {
    outline: 2px solid var(--accent);
    outline-offset: -2px;
  }

  .number {
    text-align: right;
  }

  .sender {
    font-weight: 550;
  }

  /* Its height is fixed, so that no row jumps when the words arrive. */
  .excerpt {
    grid-column: 3 / -1;
    height: 1.625rem;
    margin-top: -0.25rem;
  }

  [role='option'] {
    cursor: pointer;
  }

  [role='option']:hover {
    background: var(--hover);
  }

  [role='option'][aria-selected='true'] {
    background: var(--accent-soft);
    box-shadow: inset 3px 0 var(--accent);
  }

  @container (width < 52rem) {
    .line {
      grid-template-columns: 2.75rem 4.75rem 2fr 2fr minmax(4rem, 0.9fr);
      column-gap: var(--space-3);
    }

    .wide {
      display: none;
    }
  }
</style>
