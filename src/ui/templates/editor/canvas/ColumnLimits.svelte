<!-- The lines between a table's columns, and its two edges, to be moved. -->
<script lang="ts">
  import { listAt, withLimit, withPart } from '../../../../app/template-authoring/tools';
  import type { Path } from '../../../../core/template-authoring/json-path';
  import type { WrittenColumn } from '../../../../core/template-authoring/written';
  import type { Marks } from '../../../../core/templates/trace';
  import { clamp } from '../../../shared/clamp';
  import { useEditor } from '../state/editor.svelte';
  import { draggable, type Shift } from './drag';

  let { path, strips }: { path: Path; strips: Marks['columns'] } = $props();
  const { draft } = useEditor();

  const NARROWEST = 0.01;

  const columns = $derived(listAt(draft.template, [...path, 'spalten']) as readonly WrittenColumn[]);
  const last = $derived(strips.at(-1)?.box);
  const limits = $derived(last ? [...strips.map(({ box }) => box.x), last.x + last.w] : []);

  function move(index: number): (shift: Shift) => void {
    const start = limits[index] ?? 0;
    const [low, high] = [
      (limits[index - 1] ?? -NARROWEST) + NARROWEST,
      (limits[index + 1] ?? 1 + NARROWEST) - NARROWEST,
    ];
    return ({ x }) => {
      const moved = withLimit(columns, index, clamp(low, start + x, high));
      draft.change((template) => withPart(template, [...path, 'spalten'], moved), `${path.join()} ${index}`);
    };
  }
</script>

{#each limits as x, index (index)}
  {const label = $derived(
    index < columns.length ? `Grenze vor ${columns[index]?.kopf}` : 'Rechter Rand der Tabelle',
  )}
  <div
    role="slider"
    tabindex="0"
    aria-label={label}
    aria-valuenow={Math.round(x * 100)}
    title={label}
    style:left="{x * 100}%"
    style:top="{(last?.y ?? 0) * 100}%"
    style:height="{(last?.h ?? 0) * 100}%"
    {@attach draggable(() => move(index))}
  ></div>
{/each}

<style>
  div {
    position: absolute;
    box-sizing: content-box;
    width: 24px;
    margin-top: -18px;
    padding-top: 18px;
    background: linear-gradient(var(--zone) 0 0) center / 1.5px 100% no-repeat;
    cursor: col-resize;
    pointer-events: auto;
    touch-action: none;
    translate: -50%;

    &::before {
      position: absolute;
      top: 0;
      left: 7px;
      width: 10px;
      height: 16px;
      border: 2px solid var(--zone);
      border-radius: 4px;
      background: white;
      content: '';
    }

    &:hover::before,
    &:active::before {
      background: var(--zone);
    }
  }
</style>
