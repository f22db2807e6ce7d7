<!-- What the field reads from the shown example, and what she expects it to. -->
<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import X from '@lucide/svelte/icons/x';
  import { parseExpected, showValue, valueAt } from '../../../../app/template-authoring/tools';
  import type { Comparison } from '../../../../core/template-authoring/expected';
  import type { WrittenField } from '../../../../core/template-authoring/written';
  import type { Value } from '../../../../core/templates/run';
  import Button from '../../../shared/Button.svelte';
  import { summaryOf } from '../standings';
  import { useEditor } from '../state/editor.svelte';

  let { field, result }: { field: WrittenField; result: Comparison } = $props();
  const { examples } = useEditor();
  const id = $props.id();

  const { value, expected } = $derived(result);
  const columns = $derived(field.quelle.art === 'tabelle' ? field.quelle.spalten : []);
  const isTypable = $derived(
    field.typ !== 'tabelle' && field.typ !== 'mrz' && !String(expected ?? value).includes('\n'),
  );
  let error = $state<string | null>(null);

  function expect(wanted: Value | undefined): void {
    error = null;
    if (examples.shown) void examples.expect(examples.shown, { [field.name]: wanted });
  }

  function take(text: string): void {
    const parsed = parseExpected(field, text);
    if (text.trim() === '') expect(undefined);
    else if (parsed.ok) expect(parsed.value);
    else error = parsed.problem.text;
  }
</script>

<div class="inset result">
  <span class="muted small">Gelesen</span>
  {#if Array.isArray(value)}
    <span>{summaryOf(value)}</span>
    <!-- svelte-ignore a11y_no_noninteractive_tabindex (a pane that scrolls must be reachable by keyboard) -->
    <div class="rows wide" role="region" aria-label="Gelesene Zeilen" tabindex="0">
      <table class="small">
        <thead>
          <tr>
            {#each columns as { kopf }, index (index)}<th>{kopf}</th>{/each}
          </tr>
        </thead>
        <tbody>
          {#each value as row, line (line)}
            <tr>
              {#each columns as { name }, index (index)}<td>
                  {showValue(valueAt(row, [name]) as Value)}
                </td>{/each}
            </tr>
          {/each}
        </tbody>
      </table>
    </div>
  {:else}
    <output class={{ muted: value === null }}>{value === null ? summaryOf(value) : showValue(value)}</output>
  {/if}
  <label class="muted small" for={id}>Erwartet</label>
  <div class="expected">
    <input
      {id}
      value={expected === undefined || expected === null ? '' : summaryOf(expected)}
      placeholder={expected === null ? 'steht hier nicht' : 'nicht festgelegt'}
      readonly={!isTypable}
      autocomplete="off"
      aria-invalid={error !== null}
      onchange={({ currentTarget }) => take(currentTarget.value)}
    />
    {#if expected === undefined || result.standing === 'abweichung'}
      <Button
        small
        icon={Check}
        title="Das Gelesene als erwarteten Wert merken"
        onclick={() => expect(value)}
      >
        Stimmt so
      </Button>
    {:else}
      <Button
        small
        variant="ghost"
        icon={X}
        label="Erwarteten Wert löschen"
        onclick={() => expect(undefined)}
      />
    {/if}
  </div>
  {#if error}<p class="wide fault small" role="alert">{error}</p>{/if}
</div>

<style>
  .result {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    align-items: baseline;
    gap: var(--space-2) var(--space-3);
  }

  output {
    overflow-wrap: anywhere;
    white-space: pre-line;
  }

  .expected {
    display: flex;
    align-items: center;
    gap: var(--space-1);

    input {
      flex: 1;
    }
  }

  .rows {
    max-height: 11rem;
    overflow: auto;

    :is(th, td) {
      padding: var(--space-1) var(--space-2) var(--space-1) 0;
    }
  }
</style>
