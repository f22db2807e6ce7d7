<!-- "Alle Beispiele testen": examples by fields, and the post that this draft would newly recognise. -->
<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import { compare, labelOf, percent, showValue } from '../../../../app/template-authoring/tools';
  import type { Example } from '../../../../core/template-authoring/records';
  import type { WrittenDefinition } from '../../../../core/templates/schema';
  import Badge from '../../../shared/Badge.svelte';
  import Button from '../../../shared/Button.svelte';
  import Dialog from '../../../shared/Dialog.svelte';
  import { count } from '../../../shared/format';
  import Notice from '../../../shared/Notice.svelte';
  import { STANDINGS, summaryOf } from '../standings';
  import { useEditor } from '../state/editor.svelte';
  import UnclaimedLetters from './UnclaimedLetters.svelte';

  let { definition, onclose }: { definition: WrittenDefinition; onclose: () => void } = $props();
  const editor = useEditor();
  const { examples } = editor;

  const rows = $derived(
    examples.all.map((example) => {
      const [trial, outcome] = [examples.trialOf(example), examples.outcomeOf(example)];
      const cells = trial
        ? definition.felder.map((field) => ({ field, ...compare(field, trial.run, example.expected) }))
        : [];
      const violations = trial?.run.gruende.filter(({ code }) => code === 'regel_verletzt') ?? [];
      const missed = definition.erkennung?.auto !== false && trial?.verdict.obstacles.length !== 0;
      const passed =
        trial !== undefined && !missed && violations.length === 0 && !cells.some(({ faulty }) => faulty);
      return {
        example,
        trial,
        cells,
        violations,
        missed,
        passed,
        problem: outcome?.ok === false ? outcome.problem.text : null,
      };
    }),
  );
  const failed = $derived(rows.filter(({ passed }) => !passed).length);

  function goTo({ id }: Example, field?: number): void {
    examples.show(id);
    if (field === undefined) editor.panel = 'erkennung';
    else editor.select(field);
    onclose();
  }

  function confirm({ example, cells }: (typeof rows)[number]): void {
    const open = cells.filter(({ expected, faulty }) => expected === undefined && !faulty);
    void examples.expect(example, Object.fromEntries(open.map(({ field, value }) => [field.name, value])));
  }
</script>

<Dialog title="Alle Beispiele testen" size="large" {onclose}>
  {#if rows.length === 0}
    <Notice title="Die Vorlage hat noch keine Beispiele" />
  {:else}
    <Notice
      tone={failed > 0 ? 'warning' : 'success'}
      title={failed > 0
        ? `Bitte prüfen: ${failed} von ${count(rows.length, 'Beispiel', 'Beispielen')}`
        : `${count(rows.length, 'Beispiel', 'Beispiele')} ohne Abweichung`}
    />
    <div class="results">
      <table aria-label="Beispiele und Felder">
        <thead>
          <tr>
            <th>Beispiel</th>
            <th>Erkennung</th>
            {#each definition.felder as field (field.name)}<th>{labelOf(field)}</th>{/each}
          </tr>
        </thead>
        <tbody>
          {#each rows as row (row.example.id)}
            {const { example, trial, cells } = $derived(row)}
            <tr>
              <th scope="row">
                <p>{example.name}</p>
                {#each row.violations as { text }, index (index)}<p class="wrong small">{text}</p>{/each}
                {#if cells.some(({ expected, faulty }) => expected === undefined && !faulty)}
                  <Button
                    small
                    icon={Check}
                    title="Die gelesenen Werte als erwartet merken"
                    onclick={() => confirm(row)}
                  >
                    Stimmt so
                  </Button>
                {/if}
              </th>
              {#if trial}
                <td class={{ faulty: row.missed }}>
                  <button type="button" onclick={() => goTo(example)}>
                    {percent(trial.verdict.punkte)}
                    {#if row.missed}<Badge tone="danger">nicht erkannt</Badge>{/if}
                  </button>
                </td>
              {:else}
                <td colspan={definition.felder.length + 1}>{row.problem ?? 'Wird getestet …'}</td>
              {/if}
              {#each cells as { value, expected, standing, faulty }, index (index)}
                {const mark = $derived(STANDINGS[standing])}
                {const deviates = $derived(standing === 'abweichung')}
                <td class={{ faulty }}>
                  <button type="button" onclick={() => goTo(example, index)}>
                    <span class={{ muted: value === null }}>
                      {deviates && value !== null ? showValue(value) : summaryOf(value)}
                    </span>
                    {#if mark}<Badge tone={mark.tone}>{mark.label}</Badge>{/if}
                    {#if deviates}<span class="wrong small">
                        erwartet: {showValue(expected) || 'nichts'}
                      </span>{/if}
                  </button>
                </td>
              {/each}
            </tr>
          {/each}
        </tbody>
      </table>
    </div>
  {/if}
  <UnclaimedLetters {definition} />
</Dialog>

<style>
  .results {
    flex: none;
    border: 1px solid var(--border);
    border-radius: var(--radius);
    overflow-x: auto;
  }

  tbody :is(th, td) {
    vertical-align: top;
  }

  tbody th {
    min-width: 9rem;
    overflow-wrap: anywhere;

    p + :global(*) {
      margin-top: var(--space-1);
    }
  }

  tr:last-child > :is(td, [scope]) {
    border-bottom: 0;
  }

  td button {
    display: grid;
    justify-items: start;
    gap: 2px;
    width: max-content;
    min-width: 1.5rem;
    max-width: 16rem;
    min-height: 1.5rem;
    white-space: pre-line;
  }

  .faulty {
    background: var(--danger-soft);
  }

  .wrong {
    color: var(--danger);
  }
</style>
