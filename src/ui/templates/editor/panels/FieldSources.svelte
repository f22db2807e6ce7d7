<!-- Where a field's value stands: its source, then the spare ones, each with the reason if it failed. -->
<script lang="ts">
  import MousePointerClick from '@lucide/svelte/icons/mouse-pointer-click';
  import Plus from '@lucide/svelte/icons/plus';
  import { withEntry } from '../../../../app/template-authoring/tools';
  import type { Path } from '../../../../core/template-authoring/json-path';
  import type { WrittenField } from '../../../../core/template-authoring/written';
  import Button from '../../../shared/Button.svelte';
  import Part from '../forms/Part.svelte';
  import { useEditor } from '../state/editor.svelte';

  let { field, index }: { field: WrittenField; index: number } = $props();
  const editor = useEditor();
  const { draft, examples } = editor;

  const spares = $derived(['felder', index, 'weitere_quellen']);
  const paths = $derived([
    ['felder', index, 'quelle'],
    ...(field.weitere_quellen ?? []).map((_, at) => [...spares, at]),
  ]);
  const attempts = $derived(examples.attemptsAt(field.name));

  function isAimedAt(path: Path): boolean {
    return editor.aim.kind === 'source' && editor.aim.path.join() === path.join();
  }

  function aimAt(path: Path): void {
    if (field.typ === 'tabelle') editor.tool = 'tabelle';
    else if (editor.tool === 'tabelle') editor.tool = 'wert';
    editor.aimAt(isAimedAt(path) ? null : { kind: 'source', path });
  }
</script>

{#snippet pointer(path: Path, label: string)}
  <Button
    small
    variant={isAimedAt(path) ? 'primary' : 'secondary'}
    icon={MousePointerClick}
    aria-pressed={isAimedAt(path)}
    onclick={() => aimAt(path)}
  >
    {label}
  </Button>
{/snippet}

{#each paths as path, at (at)}
  {const failure = $derived(attempts[at]?.failure)}
  <div class="source" role="group" aria-label={at === 0 ? 'Fundstelle' : `Ersatzstelle ${at}`}>
    {#if at > 0}<p class="eyebrow">Sonst: Ersatzstelle {at}</p>{/if}
    <Part {path} onremove={at > 0 ? () => editor.set(path, undefined) : undefined} />
    {#if failure}<p class="failure small">{failure}</p>{/if}
    <div class="row">
      {#if examples.shown}{@render pointer(path, 'Neu anklicken')}{/if}
      {#if at === paths.length - 1 && examples.shown}
        {@render pointer([...spares, at], 'Ersatzstelle anklicken')}
      {/if}
      {#if at === paths.length - 1}
        <Button
          small
          variant="ghost"
          icon={Plus}
          label="Ersatzstelle von Hand anlegen"
          onclick={() => draft.change((template) => withEntry(template, spares))}
        />
      {/if}
    </div>
  </div>
{/each}

<style>
  .source {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-2);
    padding-top: var(--space-3);
    border-top: 1px solid var(--border);
  }

  .failure {
    padding: var(--space-1) var(--space-2);
    border-radius: var(--radius);
    background: var(--warning-soft);
    color: var(--warning);
  }
</style>
