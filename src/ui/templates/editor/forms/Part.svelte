<!-- A match, a source, a column or a rule: its everyday keys in a row, the others behind a button. -->
<script lang="ts">
  import SlidersHorizontal from '@lucide/svelte/icons/sliders-horizontal';
  import X from '@lucide/svelte/icons/x';
  import type { Snippet } from 'svelte';
  import { shapeAt, valueAt, withPart } from '../../../../app/template-authoring/tools';
  import type { Path } from '../../../../core/template-authoring/json-path';
  import Button from '../../../shared/Button.svelte';
  import { useEditor } from '../state/editor.svelte';
  import { arrange } from './layout';
  import Setting from './Setting.svelte';
  import { keyLabel, restrictionsOf } from './wording';

  type Props = {
    path: Path;
    bare?: boolean;
    onremove?: () => void;
    /** Stands before the row. */ lead?: Snippet;
  };
  let { path, bare = false, onremove, lead }: Props = $props();
  const { draft } = useEditor();

  const shape = $derived(shapeAt(draft.template, path));
  const part = $derived(valueAt(draft.template, path));
  const { first, more } = $derived(shape?.kind === 'object' ? arrange(shape, part) : { first: [], more: [] });
  const isCompound = (key: string): boolean =>
    /object|list/.test(shapeAt(draft.template, [...path, key])?.kind ?? '');
  const inRow = $derived(
    first.filter((key) => !isCompound(key)).slice(0, first.length > 3 && !first.some(isCompound) ? 1 : 2),
  );
  const isMatch = $derived(shape?.keys.includes('unscharf'));
  /** Those of the part as a whole, and of keys that the language does not have. */
  const faults = $derived(
    shape?.kind === 'object'
      ? draft.faultsWithin(path).filter((fault) => !shape.keys.includes(String(fault.path[path.length])))
      : [],
  );

  const restrictions = $derived(restrictionsOf(part));

  let opened = $state(false);
  const isOpen = $derived(opened || more.some((key) => draft.faultsWithin([...path, key]).length > 0));

  function switchMatch(toPattern: boolean): void {
    const { text, regex, ...rest } = part as { text?: string; regex?: string };
    const match = toPattern
      ? { regex: text ?? '', ...rest, unscharf: undefined }
      : { text: regex ?? '', ...rest };
    draft.change((template) => withPart(template, path, match));
  }
</script>

<div class="part">
  <div class={['line', { labelled: !bare }]}>
    {#if lead}<span class="aside">{@render lead()}</span>{/if}
    <div class="inputs">
      {#each inRow as key (key)}<Setting path={[...path, key]} {bare} />{/each}
      {#if shape?.kind !== 'object'}<Setting {path} {bare} />{/if}
    </div>
    <span class="aside">
      {#if more.length > 0}
        <Button
          small
          variant={isOpen ? 'secondary' : 'ghost'}
          icon={SlidersHorizontal}
          label="{keyLabel(path)}: weitere Einstellungen"
          aria-expanded={isOpen}
          onclick={() => (opened = !isOpen)}
        />
      {/if}
      {#if onremove}<Button
          small
          variant="ghost"
          icon={X}
          label="{keyLabel(path)} entfernen"
          onclick={onremove}
        />{/if}
    </span>
  </div>
  {#each faults as fault (fault)}<p class="fault small">{fault.text}</p>{/each}
  {#if !isOpen && restrictions}<p class={['muted small', { indented: lead }]}>{restrictions}</p>{/if}
  {#if isOpen}
    <div class="settings inset">
      {#each more as key (key)}<Setting path={[...path, key]} />{/each}
      {#if isMatch}
        <label class="wide">
          <input
            type="checkbox"
            checked={first.includes('regex')}
            onchange={({ currentTarget }) => switchMatch(currentTarget.checked)}
          />
          Als regulären Ausdruck lesen
        </label>
      {/if}
    </div>
  {/if}
  {#if first.length > inRow.length}
    <div class="settings">
      {#each first.filter((key) => !inRow.includes(key)) as key (key)}<Setting path={[...path, key]} />{/each}
    </div>
  {/if}
</div>

<style>
  .part {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-2);
  }

  .line {
    display: flex;
    align-items: start;
    gap: var(--space-1);
  }

  .inputs {
    display: flex;
    flex: 1;
    gap: var(--space-2);
    min-width: 0;

    > :global(*) {
      flex: 1;
      min-width: 0;
    }
  }

  .indented {
    margin: calc(-1 * var(--space-1)) 0 0 1.25rem;
  }

  .aside {
    display: flex;
    align-items: center;
    height: var(--control-height);
  }

  .labelled > .aside {
    margin-top: calc(var(--text-sm) * 1.45 + var(--space-1));
  }
</style>
