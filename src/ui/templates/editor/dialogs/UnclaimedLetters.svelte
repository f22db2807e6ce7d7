<!-- Which of the letters that no template has recognised this draft would. -->
<script lang="ts">
  import type { Unclaimed } from '../../../../app/template-authoring';
  import type { WrittenDefinition } from '../../../../core/templates/schema';
  import Badge from '../../../shared/Badge.svelte';
  import Button from '../../../shared/Button.svelte';
  import { useApp } from '../../../shared/context';
  import { count } from '../../../shared/format';
  import { headlineOf, subjectOf } from '../../../shared/letter-text';
  import { useEditor } from '../state/editor.svelte';

  let { definition }: { definition: WrittenDefinition } = $props();
  const app = useApp();
  const editor = useEditor();

  const SHOWN = 100;

  let recognised = $state.raw<readonly Unclaimed[]>([]);
  let progress = $state.raw({ done: 0, total: 0 });
  let finished = $state(false);

  async function search(signal: AbortSignal): Promise<void> {
    for await (const tried of app.authoring.tryOnUnclaimed(definition)) {
      if (signal.aborted) return;
      progress = tried;
      if (tried.trial) recognised = [...recognised, tried];
    }
    finished = true;
  }

  $effect(() => {
    const searching = new AbortController();
    void search(searching.signal);
    return () => searching.abort();
  });
</script>

<h3>Post, für die es noch keine Vorlage gibt</h3>
{#if !finished}
  <progress aria-label="Geprüfte Schreiben" value={progress.done} max={progress.total}></progress>
{/if}
<p class="muted" role="status">
  {#if finished && progress.total === 0}
    Solche Post gibt es gerade nicht.
  {:else if finished}
    Dieser Entwurf würde {recognised.length} von {count(progress.total, 'Schreiben')} erkennen.
    {#if recognised.length > 0}Ist ein fremdes dabei, schärfen Sie die Erkennung.{/if}
  {/if}
</p>
{#if recognised.length > 0}
  <table aria-label="Neu erkannte Schreiben">
    <tbody>
      {#each recognised.slice(0, SHOWN) as { letter, trial } (letter.id)}
        <tr>
          <td class="muted numeric">Nr. {letter.number}</td>
          <td>{headlineOf(letter)}</td>
          <td>{subjectOf(letter)}</td>
          <td>
            {#if trial?.run.status === 'ok'}<Badge tone="success">vollständig</Badge>{:else}<Badge
                tone="warning"
              >
                unvollständig
              </Badge>{/if}
          </td>
          <td class="action">
            {#if editor.examples.all.some((example) => example.letter === letter.id)}
              <span class="muted">ist Beispiel</span>
            {:else}
              <Button small onclick={() => editor.addLetter(letter.id)}>Als Beispiel</Button>
            {/if}
          </td>
        </tr>
      {/each}
    </tbody>
  </table>
{/if}

<style>
  h3 {
    margin-top: var(--space-2);
  }

  .action {
    text-align: right;
    white-space: nowrap;
  }
</style>
