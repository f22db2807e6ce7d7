<!-- Every field's value and anchor on one page; for the open field also where it is looked for, with handles. -->
<script lang="ts">
  import { valueAt } from '../../../../app/template-authoring/tools';
  import type { Box } from '../../../../core/document/document';
  import type { Attempt, Region } from '../../../../core/templates/trace';
  import PageBox from '../../../shared/page/PageBox.svelte';
  import { strokes } from '../../../shared/page/picking';
  import { useEditor } from '../state/editor.svelte';
  import AreaFrame from './AreaFrame.svelte';
  import ColumnLimits from './ColumnLimits.svelte';

  let { page }: { page: number } = $props();
  const editor = useEditor();
  const { draft, examples } = editor;

  const GROUPS = ['muss', 'absender', 'soll', 'darf_nicht'] as const;

  const pageCount = $derived(examples.shown?.document.pages.length ?? 0);
  const here = (regions: readonly Region[]): Box[] =>
    regions.flatMap((at) => (at.page === page ? at.box : []));

  /** The areas to which texts of the recognition are confined. */
  const matchAreas = $derived(
    (editor.panel === 'erkennung' ? GROUPS : []).flatMap((group) =>
      (draft.template?.erkennung?.[group] ?? []).flatMap(({ bereich, seite = 1 }, index) => {
        if (!bereich || (seite !== page && seite !== page - 1 - pageCount)) return [];
        const zone = { x: bereich.x, y: bereich.y, w: bereich.b, h: bereich.h };
        return { path: ['erkennung', group, index, 'bereich'], zone };
      }),
    ),
  );

  function pathOf(field: number, { source }: Attempt): (string | number)[] {
    return source === 0 ? ['felder', field, 'quelle'] : ['felder', field, 'weitere_quellen', source - 1];
  }

  /** Once, when the field is opened, and not with each new result. */
  function reveal(number: HTMLElement): void {
    number.scrollIntoView({ block: 'nearest' });
  }
</script>

<div class="overlay">
  {#each matchAreas as { path, zone } (path.join())}
    <PageBox box={zone} class="zone" />
    <AreaFrame {path} {zone} />
  {/each}
  {#each draft.template?.felder ?? [] as field, index (index)}
    {const open = $derived(index === editor.selected && editor.panel !== 'erkennung')}
    {const attempts = $derived(examples.attemptsAt(field.name))}
    {#each attempts.filter(({ used }) => open || used) as attempt (attempt.source)}
      {const path = $derived(pathOf(index, attempt))}
      {const source = $derived(valueAt(draft.template, path))}
      {const [zone] = $derived(here(attempt.zones))}
      {const [anchor] = $derived(here(attempt.anchors))}
      {const values = $derived(strokes(here(attempt.values)))}
      {const start = $derived(values[0] ?? anchor ?? zone)}
      {#each here(attempt.anchors) as box, at (at)}<PageBox {box} class={['anchor', { open }]} />{/each}
      {#each values as box, at (at)}<PageBox
          {box}
          class={['value', { open, failed: attempt.failure }]}
        />{/each}
      {#if open && zone}
        <PageBox box={zone} class="zone" />
        {#if valueAt(source, ['art']) === 'tabelle'}
          <ColumnLimits {path} strips={attempt.columns.filter((strip) => strip.page === page)} />
        {:else if valueAt(source, ['art']) === 'bereich'}
          <AreaFrame {path} {zone} />
        {:else if anchor && valueAt(source, ['bereich'])}
          <AreaFrame path={[...path, 'bereich']} {zone} origin={anchor} />
        {/if}
      {/if}
      {#if start}
        <span
          class={['number', { open }]}
          aria-hidden="true"
          style:left="{start.x * 100}%"
          style:top="{start.y * 100}%"
          {@attach open && reveal}
        >
          {index + 1}
        </span>
      {/if}
    {/each}
  {/each}
</div>

<style>
  /* Drawn on a letter, which is white in both schemes. */
  .overlay {
    --anchor: #7c3aed;
    --value: #0b7a45;
    --zone: #2450c4;

    position: absolute;
    inset: 0;
    pointer-events: none;

    :global {
      .anchor,
      .value {
        --tint: color-mix(in srgb, var(--ink) 13%, transparent);

        border-radius: 1px;
        background: var(--tint);
        box-shadow: 0 0 0 2px var(--tint);

        &.open {
          outline: 1.5px solid var(--ink);
          outline-offset: 1px;
        }
      }

      .anchor {
        --ink: var(--anchor);
      }

      .value {
        --ink: var(--value);
      }

      .failed {
        --ink: #c5322a;
      }

      .zone {
        background: color-mix(in srgb, var(--zone) 4%, transparent);
        outline: 1px dashed var(--zone);
      }
    }
  }

  .number {
    position: absolute;
    min-width: 14px;
    padding-inline: 2px;
    border-radius: 7px;
    background: #586174;
    color: white;
    font: 600 10px / 14px var(--font);
    text-align: center;
    scroll-margin: 6rem;
    translate: calc(-100% - 1px) -65%;

    &.open {
      background: var(--zone);
    }
  }
</style>
