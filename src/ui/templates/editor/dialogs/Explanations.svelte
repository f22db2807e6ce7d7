<!-- For one document: each saved template's score, and which of its matches and sources failed. -->
<script lang="ts">
  import { labelOf, percent } from '../../../../app/template-authoring/tools';
  import type { Document } from '../../../../core/document/document';
  import Badge from '../../../shared/Badge.svelte';
  import Button from '../../../shared/Button.svelte';
  import { useApp } from '../../../shared/context';
  import { href } from '../../../shared/route.svelte';
  import { keyLabel } from '../forms/wording';
  import MatchSign from '../MatchSign.svelte';
  import { summaryOf } from '../standings';

  type Props = {
    document: Document;
    /** If it is a letter, a template can be opened with it. */ letterId?: string;
  };
  let { document, letterId }: Props = $props();
  const app = useApp();
</script>

{#await app.authoring.explain(document)}
  <progress aria-label="Die Vorlagen werden geprüft"></progress>
{:then explanations}
  {#each explanations as { id, name, definition, outcome }, index (name)}
    <details open={index === 0}>
      <summary>
        <strong>{name}</strong>
        {#if outcome.ok}
          {const { obstacles, punkte } = $derived(outcome.value.verdict)}
          <span class="score">
            <Badge tone={obstacles.length === 0 ? 'success' : 'neutral'}>
              {obstacles.length === 0 ? 'passt' : 'passt nicht'}
            </Badge>
            <span class="numeric">{percent(punkte)}</span>
          </span>
        {/if}
      </summary>
      <div class="stack">
        {#if outcome.ok}
          {const { verdict, trace, run } = $derived(outcome.value)}
          {#each verdict.obstacles as obstacle, at (at)}<p>{obstacle}</p>{/each}
          <dl>
            {#each verdict.matches as match (match)}
              <dt>{keyLabel([match.group])}</dt>
              <dd class="match"><MatchSign {match} />{match.text}</dd>
            {/each}
          </dl>
          <dl>
            {#each definition.felder as field (field.name)}
              <dt>{labelOf(field)}</dt>
              <dd>
                {summaryOf(run.daten[field.name] ?? null)}
                {#each trace[field.name] ?? [] as { source, failure } (source)}
                  {#if failure}<p class="failure small">
                      {source > 0 ? `Ersatzstelle ${source}: ` : ''}{failure}
                    </p>{/if}
                {/each}
              </dd>
            {/each}
          </dl>
          {#each run.gruende.filter(({ feld, code }) => feld === null || code === 'regel_verletzt') as reason (reason)}
            <p class="failure">{reason.text}</p>
          {/each}
        {:else}
          <p class="failure">{outcome.problem.text}</p>
        {/if}
        {#if id && letterId}
          <div>
            <Button small href={href('vorlagen', id, 'bearbeiten', letterId)}>
              Mit diesem Schreiben bearbeiten
            </Button>
          </div>
        {/if}
      </div>
    </details>
  {:else}
    <p class="muted">Es gibt noch keine gespeicherte Vorlage.</p>
  {/each}
{/await}

<style>
  details {
    flex: none;
    border: 1px solid var(--border);
    border-radius: var(--space-2);
  }

  summary,
  .stack {
    padding: var(--space-2) var(--space-3);
  }

  .stack {
    border-top: 1px solid var(--border);
  }

  .score {
    float: right;

    .numeric {
      display: inline-block;
      min-width: 3rem;
      text-align: right;
    }
  }

  dl {
    display: grid;
    grid-template-columns: 11rem minmax(0, 1fr);
    gap: var(--space-1) var(--space-3);
    margin: 0;
    overflow-wrap: anywhere;
  }

  dt {
    color: var(--text-muted);
  }

  .match {
    display: flex;
    align-items: start;
    gap: var(--space-2);
  }

  .failure {
    color: var(--warning);
  }
</style>
