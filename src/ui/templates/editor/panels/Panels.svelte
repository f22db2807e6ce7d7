<script lang="ts">
  import { labelOf } from '../../../../app/template-authoring/tools';
  import type { Fault } from '../../../../core/templates/validate';
  import Button from '../../../shared/Button.svelte';
  import { formatMoment } from '../../../shared/format';
  import Notice from '../../../shared/Notice.svelte';
  import '../forms/forms.css';
  import { keyLabel } from '../forms/wording';
  import Segments from '../Segments.svelte';
  import { useEditor } from '../state/editor.svelte';
  import FieldsPanel from './FieldsPanel.svelte';
  import RecognitionPanel from './RecognitionPanel.svelte';
  import RulesPanel from './RulesPanel.svelte';

  const editor = useEditor();
  const { draft, examples } = editor;
  const { resumed, saved, draft: start } = draft.opened;

  const panels = $derived([
    { value: 'felder', label: 'Felder', count: draft.template?.felder.length },
    { value: 'erkennung', label: 'Erkennung' },
    { value: 'regeln', label: 'Regeln', count: draft.template?.regeln?.length },
    { value: 'json', label: 'JSON' },
  ] as const);
  const outcome = $derived(examples.outcomeOf(examples.shown));
  const [fault] = $derived(draft.faults);

  function placeOf({ path }: Fault): string {
    const field = path[0] === 'felder' && draft.template?.felder[Number(path[1])];
    return [field && field.name && labelOf(field), keyLabel(path)].filter(Boolean).join(', ');
  }
</script>

<section class="template-forms" aria-label="Vorlage">
  <div class="switch"><Segments label="Ansicht" segments={panels} bind:value={editor.panel} /></div>
  {#if editor.panel === 'json'}
    {#await import('./JsonPanel.svelte') then { default: JsonPanel }}<JsonPanel />{/await}
  {:else}
    <div class="body">
      {#if !draft.template}
        <Notice tone="danger" title="Der JSON-Text hat einen Fehler">
          <p>Die Formulare sind wieder da, sobald er behoben oder rückgängig gemacht ist.</p>
        </Notice>
      {:else if editor.panel === 'felder'}
        <FieldsPanel template={draft.template} />
      {:else if editor.panel === 'erkennung'}
        <RecognitionPanel />
      {:else}
        <RulesPanel />
      {/if}
    </div>
  {/if}
  <div class="state small" role="status">
    {#if fault}
      <p class="fault">
        {#if placeOf(fault)}<strong>{placeOf(fault)}:</strong>{/if}
        {fault.text}
        {#if draft.faults.length > 1}(1 von {draft.faults.length}){/if}
      </p>
      {#if editor.panel !== 'json'}<Button small onclick={() => editor.reveal(fault.path)}>
          Zeigen
        </Button>{/if}
    {:else if outcome && !outcome.ok}
      <p class="fault">{outcome.problem.text}</p>
    {:else if saved && saved.version !== start.basedOn}
      <p class="fault">
        Inzwischen gibt es Version {saved.version}. Dieser Entwurf enthält ihre Änderungen nicht.
      </p>
    {:else if resumed && !draft.canUndo}
      <p>Sie setzen Ihren Entwurf vom {formatMoment(start.changedAt)} fort.</p>
    {:else if draft.unsaved}
      <p>Entwurf gesichert. Für die Post gilt er erst nach dem Speichern.</p>
    {:else}
      <p>Keine Änderungen.</p>
    {/if}
  </div>
</section>

<style>
  section {
    display: flex;
    flex-direction: column;
    min-height: 0;
    border-left: 1px solid var(--border);
  }

  .switch {
    padding: var(--space-2) var(--space-3);
    border-bottom: 1px solid var(--border);
  }

  .body {
    position: relative;
    flex: 1;
    min-height: 0;
    padding: var(--space-3);
    overflow: auto;
  }

  .state {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: var(--space-2);
    min-height: 2.5rem;
    margin-top: auto;
    padding: var(--space-1) var(--space-3);
    border-top: 1px solid var(--border);
    background: var(--surface-muted);
    color: var(--text-muted);
    overflow-wrap: anywhere;
  }
</style>
