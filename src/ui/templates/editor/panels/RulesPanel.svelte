<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import { withEntry } from '../../../../app/template-authoring/tools';
  import Button from '../../../shared/Button.svelte';
  import Notice from '../../../shared/Notice.svelte';
  import Part from '../forms/Part.svelte';
  import Setting from '../forms/Setting.svelte';
  import { useEditor } from '../state/editor.svelte';

  const editor = useEditor();
  const { draft, examples } = editor;
  const rules = $derived(draft.template?.regeln ?? []);
  const run = $derived(examples.trialOf(examples.shown)?.run);
  const violations = $derived(run?.gruende.filter(({ code }) => code === 'regel_verletzt') ?? []);
</script>

<div class="stack">
  <p class="muted">
    Regeln vergleichen Felder und fangen so Lesefehler ab: Die Posten ergeben die Summe, der Beginn liegt vor
    dem Ende.
  </p>
  {#each violations as { text }, index (index)}<Notice tone="warning"><p>{text}</p></Notice>{/each}
  {#if run && draft.valid && rules.length > 0 && violations.length === 0}
    <Notice tone="success" title="Dieses Beispiel verletzt keine Regel" />
  {/if}
  {#each rules.keys() as index (index)}
    <div class="rule" role="group" aria-label="Regel {index + 1}">
      <Part path={['regeln', index]} onremove={() => editor.set(['regeln', index], undefined)} />
    </div>
  {/each}
  <div>
    <Button small icon={Plus} onclick={() => draft.change((template) => withEntry(template, ['regeln']))}>
      Regel hinzufügen
    </Button>
  </div>
  <div class="settings"><Setting path={['min_konfidenz']} /></div>
</div>

<style>
  .rule {
    padding: var(--space-3);
    border: 1px solid var(--border);
    border-radius: var(--space-2);
  }
</style>
