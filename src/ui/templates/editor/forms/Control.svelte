<!-- One text, number, choice or switch. -->
<script lang="ts">
  import { labelOf, valueAt } from '../../../../app/template-authoring/tools';
  import type { Path } from '../../../../core/template-authoring/json-path';
  import type { Shape } from '../../../../core/template-authoring/shape';
  import Field from '../../../shared/Field.svelte';
  import { useEditor } from '../state/editor.svelte';
  import { namesFor } from './layout';
  import PatternInput from './PatternInput.svelte';
  import { shown, typed } from './typing';
  import { choiceLabel, keyLabel } from './wording';

  type Props = { path: Path; shape: Shape; /** Its label is for screen readers only. */ bare: boolean };
  let { path, shape, bare }: Props = $props();
  const editor = useEditor();
  const { draft } = editor;

  const key = $derived(path.at(-1));
  const value = $derived(valueAt(draft.template, path));
  const label = $derived(keyLabel(path) + (shape.kind === 'share' ? ' (%)' : ''));
  const error = $derived(draft.faultsWithin(path)[0]?.text);
  const names = $derived(namesFor(draft.template, path));
  const options = $derived(
    names?.map((name) => ({
      value: name,
      label: labelOf(draft.template?.felder.find((field) => field.name === name) ?? { name }),
    })) ?? shape.choices.map((choice) => ({ value: choice, label: choiceLabel(choice) })),
  );
  /** Clearing these would take away the control itself. */
  const staysWhenEmpty = $derived(
    typeof key === 'number' ||
      key === 'text' ||
      (key === 'regex' && path.at(-2) !== 'pruefung' && path.at(-2) !== 'zeile_beginnt'),
  );
  /** A half-typed name or number would be an error or another value, so those count once they are complete. */
  const isLive = $derived(shape.kind === 'text' && key !== 'name');

  function take(text: string): void {
    editor.set(path, text === '' && !staysWhenEmpty ? undefined : typed(text, shape, path));
  }
</script>

<div
  class={{ bare, wide: shape.kind === 'switch' || key === 'muster' || key === 'regex' }}
  title={shape.hint}
>
  {#if shape.kind === 'switch'}
    <label>
      <input
        type="checkbox"
        checked={(value ?? shape.preset) === true}
        onchange={({ currentTarget }) => editor.set(path, currentTarget.checked)}
      />
      {label}
    </label>
  {:else}
    <Field {label} {error}>
      {#snippet children(control)}
        {#if names || shape.kind === 'choice'}
          <select
            {...control}
            value={value ?? shape.preset ?? ''}
            onchange={({ currentTarget }) => take(currentTarget.value)}
          >
            {#if shape.preset === undefined && key !== 'art'}<option value="">–</option>{/if}
            {#each options as option, index (index)}<option value={option.value}>
                {option.label}
              </option>{/each}
          </select>
        {:else if key === 'muster'}
          <PatternInput {control} pattern={shown(value, shape)} onchange={take} />
        {:else}
          <input
            {...control}
            class={{ code: key === 'regex' || key === 'name' }}
            value={shown(value, shape)}
            placeholder={shown(shape.preset, shape)}
            inputmode={shape.kind === 'number' || shape.kind === 'share' ? 'decimal' : undefined}
            spellcheck="false"
            autocomplete="off"
            oninput={({ currentTarget }) => isLive && take(currentTarget.value)}
            onchange={({ currentTarget }) => isLive || take(currentTarget.value.trim())}
          />
        {/if}
      {/snippet}
    </Field>
  {/if}
</div>

<style>
  .bare :global(label[for]) {
    position: absolute;
    width: 1px;
    height: 1px;
    overflow: hidden;
    clip-path: inset(50%);
  }
</style>
