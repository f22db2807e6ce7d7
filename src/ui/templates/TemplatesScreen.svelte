<!--
  #/vorlagen                         the templates
  #/vorlagen/ID[/VERSION]            one template's versions
  #/vorlagen/ID/bearbeiten[/LETTER]  the editor, perhaps with a letter as a new example
  #/vorlagen/neu[/LETTER]            the editor, with a new template
  #/vorlagen/laeufe/ID|alle[/RUN]    the runs
-->
<script lang="ts">
  import { route } from '../shared/route.svelte';
  import HistoryView from './library/HistoryView.svelte';
  import LibraryView from './library/LibraryView.svelte';
  import { ALL } from './links';
  import RunsView from './runs/RunsView.svelte';

  const [first, second, third] = $derived(route.parts);
</script>

{#snippet editor(templateId: string | null, letterId?: string)}
  {#await import('./editor/TemplateEditor.svelte') then { default: TemplateEditor }}
    {#key `${templateId}/${letterId}`}<TemplateEditor {templateId} {letterId} />{/key}
  {/await}
{/snippet}

{#if !first}
  <LibraryView />
{:else if first === 'laeufe'}
  <RunsView template={second === ALL ? undefined : second} runId={Number(third)} />
{:else if first === 'neu'}
  {@render editor(null, second)}
{:else if second === 'bearbeiten'}
  {@render editor(first, third)}
{:else}
  {#key first}<HistoryView id={first} number={Number(second)} />{/key}
{/if}
