<script lang="ts">
  import MousePointerClick from '@lucide/svelte/icons/mouse-pointer-click';
  import Plus from '@lucide/svelte/icons/plus';
  import type { Snippet } from 'svelte';
  import { listAt, shapeAt, withEntry } from '../../../../app/template-authoring/tools';
  import type { Path } from '../../../../core/template-authoring/json-path';
  import Button from '../../../shared/Button.svelte';
  import { useEditor } from '../state/editor.svelte';
  import Part from './Part.svelte';
  import { keyLabel } from './wording';

  type Props = {
    path: Path;
    hint?: string;
    /** Stands before each entry. */ lead?: Snippet<[index: number]>;
  };
  let { path, hint, lead: before }: Props = $props();
  const editor = useEditor();
  const { draft, examples } = editor;

  const entries = $derived(listAt(draft.template, path));
  const holdsMatches = $derived(shapeAt(draft.template, [...path, 0])?.keys.includes('unscharf'));
  const isAimedAt = $derived(
    editor.isAiming && editor.aim.kind === 'match' && editor.aim.list.join() === path.join(),
  );
  const fault = $derived(draft.faults.find((each) => each.path.join() === path.join()));
  let list: HTMLElement;

  function add(): void {
    draft.change((template) => withEntry(template, path));
    requestAnimationFrame(() => list.lastElementChild?.querySelector<HTMLElement>('input, select')?.focus());
  }
</script>

<fieldset class="wide">
  <legend>{keyLabel(path)}</legend>
  <div class="row actions">
    {#if holdsMatches && examples.shown}
      <Button
        small
        variant={isAimedAt ? 'primary' : 'ghost'}
        icon={MousePointerClick}
        aria-pressed={isAimedAt}
        onclick={() => editor.aimAt(isAimedAt ? null : { kind: 'match', list: path })}
      >
        Anklicken
      </Button>
    {/if}
    <Button small variant="ghost" icon={Plus} label="{keyLabel(path)}: Eintrag hinzufügen" onclick={add} />
  </div>
  {#if hint}<p class="muted small">{hint}</p>{/if}
  <div class="entries" bind:this={list}>
    {#each entries.keys() as index (index)}
      {#snippet lead()}{@render before?.(index)}{/snippet}
      <Part
        path={[...path, index]}
        bare
        lead={before && lead}
        onremove={() => editor.set([...path, index], undefined)}
      />
    {/each}
  </div>
  {#if fault}<p class="fault small">{fault.text}</p>{/if}
</fieldset>

<style>
  fieldset {
    position: relative;
  }

  /* Floated, a legend is an ordinary block, beside which the buttons can stand. */
  legend {
    float: left;
    padding: 0;
    line-height: 1.75rem;
  }

  .actions {
    justify-content: end;
    gap: 0;
    min-height: 1.75rem;
  }

  .entries {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-1);

    &:has(:global(*)) {
      margin-top: var(--space-1);
    }
  }
</style>
