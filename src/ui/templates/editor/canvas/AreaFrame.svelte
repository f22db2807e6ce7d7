<!-- Handles that move an area and change its size. -->
<script lang="ts">
  import Move from '@lucide/svelte/icons/move';
  import MoveDiagonal2 from '@lucide/svelte/icons/move-diagonal-2';
  import { rounded, valueAt, withPart } from '../../../../app/template-authoring/tools';
  import type { Box } from '../../../../core/document/document';
  import type { Path } from '../../../../core/template-authoring/json-path';
  import { clamp } from '../../../shared/clamp';
  import { useEditor } from '../state/editor.svelte';
  import { draggable, type Shift } from './drag';

  type Props = {
    path: Path;
    zone: Box;
    /** The anchor that the area is measured from, if any. */ origin?: Box;
  };
  let { path, zone, origin }: Props = $props();
  const { draft } = useEditor();

  const SMALLEST = 0.005;

  function put({ x, y, w, h }: Box): void {
    const corner = origin
      ? { dx: rounded(x - origin.x), dy: rounded(y - origin.y) }
      : { x: rounded(x), y: rounded(y) };
    const area = { ...(valueAt(draft.template, path) as object), ...corner, b: rounded(w), h: rounded(h) };
    draft.change((template) => withPart(template, path, area), path.join());
  }

  function move(): (shift: Shift) => void {
    const start = zone;
    return ({ x, y }) =>
      put({ ...start, x: clamp(0, start.x + x, 1 - start.w), y: clamp(0, start.y + y, 1 - start.h) });
  }

  function resize(): (shift: Shift) => void {
    const start = zone;
    return ({ x, y }) =>
      put({
        ...start,
        w: clamp(SMALLEST, start.w + x, 1 - start.x),
        h: clamp(SMALLEST, start.h + y, 1 - start.y),
      });
  }
</script>

<button
  type="button"
  class="move"
  aria-label="Bereich verschieben"
  title="Bereich verschieben"
  style:left="{(zone.x + zone.w / 2) * 100}%"
  style:top="max({zone.y * 100}%, 12px)"
  {@attach draggable(move)}
>
  <Move size={14} />
</button>
<button
  type="button"
  class="resize"
  aria-label="Größe des Bereichs ändern"
  title="Größe ändern"
  style:left="min({(zone.x + zone.w) * 100}%, 100% - 18px)"
  style:top="{(zone.y + zone.h) * 100}%"
  {@attach draggable(resize)}
>
  <MoveDiagonal2 size={14} />
</button>

<style>
  button {
    position: absolute;
    display: grid;
    width: 24px;
    height: 24px;
    border: 2px solid transparent;
    border-radius: 50%;
    background: var(--zone) padding-box;
    color: white;
    place-items: center;
    pointer-events: auto;
    touch-action: none;
  }

  .move {
    cursor: move;
    translate: -50% -90%;
  }

  .resize {
    cursor: nwse-resize;
    translate: -30% -30%;
  }
</style>
