<script lang="ts">
  import ChevronDown from '@lucide/svelte/icons/chevron-down';
  import Plus from '@lucide/svelte/icons/plus';
  import { compare, labelOf } from '../../../../app/template-authoring/tools';
  import type { WrittenDefinition } from '../../../../core/templates/schema';
  import Badge from '../../../shared/Badge.svelte';
  import Button from '../../../shared/Button.svelte';
  import { STANDINGS, summaryOf } from '../standings';
  import { useEditor } from '../state/editor.svelte';
  import FieldForm from './FieldForm.svelte';

  let { template }: { template: WrittenDefinition } = $props();
  const editor = useEditor();
  const { draft, examples } = editor;
  const run = $derived(examples.trialOf(examples.shown)?.run);

  function reveal(item: HTMLElement): void {
    item.firstElementChild?.scrollIntoView({ block: 'start' });
  }
</script>

<div class="stack">
  {#if template.felder.length === 0}
    <ol class="steps">
      <li><strong>Beispiel hinzufügen.</strong> Zwei oder drei machen die Vorlage sicherer.</li>
      <li><strong>Werte anklicken.</strong> Jeder Klick legt ein Feld an.</li>
      <li><strong>Erkennung prüfen.</strong> Sie bestimmt, für welche Post die Vorlage gilt.</li>
      <li><strong>Testen und speichern.</strong></li>
    </ol>
  {:else}
    <ul class="plain-list" aria-label="Felder">
      {#each template.felder as field, index (index)}
        {const open = $derived(index === editor.selected)}
        {const result = $derived(
          run && Object.hasOwn(run.felder, field.name)
            ? compare(field, run, examples.shown?.expected ?? {})
            : null,
        )}
        {const standing = $derived(result && STANDINGS[result.standing])}
        <li class={{ open }} {@attach open && reveal}>
          <button type="button" aria-expanded={open} onclick={() => editor.select(open ? null : index)}>
            <span class="number numeric" aria-hidden="true">{index + 1}</span>
            <strong class="truncate">{labelOf({ ...field, name: field.name ?? '' })}</strong>
            <span class={['value truncate', { muted: !result || result.value === null }]}>
              {result ? summaryOf(result.value) : ''}
            </span>
            {#if draft.faultsWithin(['felder', index]).length > 0}
              <Badge tone="danger">unvollständig</Badge>
            {:else if standing}
              <Badge tone={standing.tone}>{standing.label}</Badge>
            {/if}
            <ChevronDown size={14} />
          </button>
          {#if open}<FieldForm {field} {index} {result} />{/if}
        </li>
      {/each}
    </ul>
  {/if}
  <div>
    <Button small variant="ghost" icon={Plus} onclick={() => editor.addBlankField()}>
      Feld von Hand anlegen
    </Button>
  </div>
</div>

<style>
  .steps {
    display: grid;
    gap: var(--space-3);
    padding: var(--space-2) var(--space-2) var(--space-2) var(--space-5);
    color: var(--text-muted);

    strong {
      color: var(--text);
    }
  }

  ul {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-1);
  }

  ul li {
    border: 1px solid var(--border);
    border-radius: var(--space-2);
  }

  li.open {
    border-color: var(--accent);

    > button > :global(svg) {
      rotate: 180deg;
    }
  }

  button {
    display: flex;
    align-items: center;
    gap: var(--space-2);
    width: 100%;
    height: 2.25rem;
    padding-inline: var(--space-2);
    border-radius: inherit;
    scroll-margin-top: 8.5rem;

    &:hover {
      background: var(--hover);
    }

    strong {
      flex: none;
      max-width: 45%;
    }
  }

  .value {
    flex: 1;
    text-align: right;
  }

  .number {
    flex: none;
    min-width: 1.125rem;
    border-radius: 1rem;
    background: #586174;
    color: var(--on-fill);
    font: 600 var(--text-xs) / 1.125rem var(--font);
    text-align: center;

    .open & {
      background: var(--accent-fill);
    }
  }
</style>
