<!-- The form for any one key of the language, made from the schema. -->
<script lang="ts">
  import { shapeAt } from '../../../../app/template-authoring/tools';
  import type { Path } from '../../../../core/template-authoring/json-path';
  import { useEditor } from '../state/editor.svelte';
  import Control from './Control.svelte';
  import List from './List.svelte';
  import Part from './Part.svelte';
  import Setting from './Setting.svelte';
  import { keyLabel } from './wording';

  let { path, bare = false }: { path: Path; bare?: boolean } = $props();
  const { draft } = useEditor();
  const shape = $derived(shapeAt(draft.template, path));
  const isAnchorFrame = $derived(shape?.keys.includes('dx'));
</script>

{#if shape?.kind === 'list'}
  <List {path} />
{:else if shape?.kind === 'object' && path.at(-1) === 'anker'}
  <fieldset class="wide"><legend>{keyLabel(path)}</legend><Part {path} bare /></fieldset>
{:else if shape?.kind === 'object'}
  <fieldset class="wide">
    <legend>{isAnchorFrame ? 'Statt der Richtung: Bereich ab dem Anker' : keyLabel(path)}</legend>
    <div class="settings">
      {#each shape.keys as key (key)}<Setting path={[...path, key]} />{/each}
    </div>
  </fieldset>
{:else if shape}
  <Control {path} {shape} {bare} />
{/if}
