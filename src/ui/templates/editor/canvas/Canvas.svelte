<!-- The example, and the tools to mark it with. -->
<script lang="ts">
  import Anchor from '@lucide/svelte/icons/anchor';
  import MousePointerClick from '@lucide/svelte/icons/mouse-pointer-click';
  import SquareDashed from '@lucide/svelte/icons/square-dashed';
  import Table2 from '@lucide/svelte/icons/table-2';
  import type { Tool } from '../../../../core/template-authoring/marks';
  import Button from '../../../shared/Button.svelte';
  import { useApp } from '../../../shared/context';
  import EmptyState from '../../../shared/EmptyState.svelte';
  import { count } from '../../../shared/format';
  import DocumentView from '../../../shared/page/DocumentView.svelte';
  import type { Picked } from '../../../shared/page/picking';
  import { keyLabel } from '../forms/wording';
  import Segments from '../Segments.svelte';
  import { useEditor } from '../state/editor.svelte';
  import AddExample from './AddExample.svelte';
  import ExampleTabs from './ExampleTabs.svelte';
  import Overlay from './Overlay.svelte';

  const TOOLS = [
    { value: 'wert', label: 'Wert', icon: MousePointerClick },
    { value: 'anker', label: 'Anker', icon: Anchor },
    { value: 'bereich', label: 'Bereich', icon: SquareDashed },
    { value: 'tabelle', label: 'Tabelle', icon: Table2 },
  ] as const;

  const HOW_TO: Record<Tool, string> = {
    wert: 'Klicken Sie auf einen Wert, oder ziehen Sie über seine Wörter.',
    anker: 'Klicken Sie auf die Beschriftung, bei der der Wert immer steht.',
    bereich: 'Ziehen Sie einen Rahmen um die Stelle, an der der Wert immer steht.',
    tabelle: 'Klicken Sie in die Kopfzeile der Tabelle.',
  };

  const app = useApp();
  const editor = useEditor();
  const { examples } = editor;
  // An example is replaced when its expected values change; its pages are not, and need no new picture.
  const shownId = $derived(examples.shown?.id);

  /** Picking leaves the focus where it is, so what she has typed must be taken first. */
  function mark(page: number, picked: Picked): void {
    if (document.activeElement instanceof HTMLInputElement) document.activeElement.blur();
    editor.mark({ page, ...picked });
  }
</script>

<section aria-label="Beispiel">
  {#if examples.shown}
    {const shown = $derived(examples.shown)}
    <ExampleTabs />
    <div class={['tools', { aiming: editor.isAiming }]}>
      {#if editor.aim.kind === 'match'}
        <p role="status">Klicken Sie auf einen Text für <strong>{keyLabel(editor.aim.list)}</strong>.</p>
      {:else}
        <Segments label="Werkzeug" segments={TOOLS} bind:value={editor.tool} />
        <p class="small" role="status">{HOW_TO[editor.tool]}</p>
      {/if}
      {#if editor.isAiming}<Button small onclick={() => editor.aimAt(null)}>Abbrechen</Button>{/if}
    </div>
    {#key shownId}
      <DocumentView
        pages={shown.document.pages}
        render={(page, width, signal) => app.authoring.examples.render(shown, page, width, signal)}
        onpick={mark}
      >
        {#snippet overlay(page)}<Overlay {page} />{/snippet}
      </DocumentView>
    {/key}
  {:else}
    <EmptyState icon={MousePointerClick} title="Zeigen Sie der Vorlage ein Beispiel">
      Ziehen Sie ein Schreiben dieser Art hierher. Dann klicken Sie an, was ausgelesen werden soll. Ein
      Beispiel landet nicht im Eingang.
      {#snippet actions()}<AddExample prominent />{/snippet}
    </EmptyState>
  {/if}
  {#if examples.reading}
    {const { name, done, pages, cancel } = $derived(examples.reading)}
    <div class="reading">
      <p class="truncate" role="status">„{name}“ wird gelesen ({count(pages, 'Seite', 'Seiten')}) …</p>
      <progress aria-label="Gelesen" value={done} max={pages}></progress>
      <Button small onclick={cancel}>Abbrechen</Button>
    </div>
  {/if}
</section>

<style>
  section {
    display: flex;
    flex-direction: column;
    min-height: 0;
  }

  .tools,
  .reading {
    display: flex;
    flex: none;
    align-items: center;
    gap: var(--space-3);
    min-height: 3rem;
    padding: var(--space-1) var(--space-3);
    border-bottom: 1px solid var(--border);
    color: var(--text-muted);
  }

  .tools {
    flex-wrap: wrap;
    row-gap: 0;

    p {
      flex: 1 1 12rem;
      line-height: 1.25;
    }
  }

  .aiming {
    background: var(--accent-soft);
    color: var(--text);
  }

  .reading {
    border-top: 1px solid var(--border);

    progress {
      flex: 1 0 4rem;
    }
  }
</style>
