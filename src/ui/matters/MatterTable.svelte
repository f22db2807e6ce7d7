<script lang="ts">
  import type { Matter } from '../../core/matters/matter';
  import Badge from '../shared/Badge.svelte';
  import { clamp } from '../shared/clamp';
  import { keymap } from '../shared/keymap';
  import VirtualList from '../shared/VirtualList.svelte';
  import { STATUS_LABELS } from './labels';

  type Props = { matters: readonly Matter[]; onopen: (matter: Matter) => void };
  let { matters, onopen }: Props = $props();

  const PAGE = 15;
  const id = $props.id();
  let wanted = $state(0);
  const current = $derived(clamp(0, wanted, matters.length - 1));

  export function focus(): void {
    document.getElementById(id)?.focus();
  }

  export function move(rows: number): void {
    wanted = current + rows;
    focus();
  }

  function open(index: number): void {
    const matter = matters[(wanted = index)];
    if (matter) onopen(matter);
  }

  const keys = keymap({
    ArrowDown: () => move(1),
    ArrowUp: () => move(-1),
    PageDown: () => move(PAGE),
    PageUp: () => move(-PAGE),
    Home: () => move(-Infinity),
    End: () => move(Infinity),
    Enter: () => open(current),
  });
</script>

<div class="table">
  <div class="line head eyebrow" aria-hidden="true">
    <span>Aktenzeichen</span><span>Mandant</span><span>Gegenseite</span><span>Gegenstand</span>
    <span>Fremde Zeichen</span>
    <span>Anwalt</span><span>Status</span>
  </div>
  <VirtualList
    {id}
    items={matters}
    key={({ az }) => az}
    {current}
    role="listbox"
    tabindex={0}
    aria-label="Akten"
    aria-activedescendant="{id}-{current}"
    onkeydown={keys}
  >
    {#snippet children(matter, index)}
      <!-- svelte-ignore a11y_click_events_have_key_events, a11y_interactive_supports_focus (the list holds the focus) -->
      <div
        id="{id}-{index}"
        class="line"
        role="option"
        aria-selected={index === current}
        aria-posinset={index + 1}
        aria-setsize={matters.length}
        onclick={() => open(index)}
      >
        <strong class="truncate numeric">{matter.az}</strong>
        <span class="truncate">{matter.mandant}</span>
        <span class="truncate">{matter.gegenseite}</span>
        <span class="truncate muted">{matter.gegenstand}</span>
        <span class="truncate muted numeric">{matter.fremde_az.join(' · ')}</span>
        <span class="truncate muted">{matter.anwalt}</span>
        <span>
          {#if matter.status !== 'aktiv'}
            <Badge tone={matter.status === 'ruhend' ? 'warning' : 'neutral'}>
              {STATUS_LABELS[matter.status]}
            </Badge>{/if}
        </span>
      </div>
    {/snippet}
  </VirtualList>
</div>

<style>
  .table {
    display: flex;
    flex: 1;
    flex-direction: column;
    min-height: 0;
  }

  .line {
    display: grid;
    grid-template-columns: minmax(6rem, 1fr) 2fr 2.4fr 1.7fr 1.5fr 1.1fr 4.5rem;
    align-items: center;
    gap: var(--space-4);
    height: 2.25rem;
    padding: 0 var(--space-4);
    border-bottom: 1px solid var(--border);
  }

  .line > * {
    min-width: 0;
  }

  .head {
    flex: none;
    height: 2rem;
    overflow: hidden;
    background: var(--surface-muted);
    scrollbar-gutter: stable;
  }

  .table :global([role='listbox']) {
    /* The marked row shows the focus. */
    outline-color: transparent;
    scrollbar-gutter: stable;
  }

  [role='option'] {
    cursor: pointer;
  }

  [role='option']:hover {
    background: var(--hover);
  }

  .table:focus-within [aria-selected='true'] {
    background: var(--accent-soft);
    box-shadow: inset 3px 0 var(--accent);
  }
</style>
