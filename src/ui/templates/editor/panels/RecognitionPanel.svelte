<script lang="ts">
  import { percent } from '../../../../app/template-authoring/tools';
  import Button from '../../../shared/Button.svelte';
  import Dialog from '../../../shared/Dialog.svelte';
  import Notice from '../../../shared/Notice.svelte';
  import Explanations from '../dialogs/Explanations.svelte';
  import List from '../forms/List.svelte';
  import Setting from '../forms/Setting.svelte';
  import MatchSign from '../MatchSign.svelte';
  import { useEditor } from '../state/editor.svelte';

  const GROUPS = [
    ['muss', 'Jeder dieser Texte steht in jedem Schreiben dieser Art.'],
    ['absender', 'Einer davon genügt. Ohne Eintrag gilt die Vorlage für alle Absender.'],
    ['soll', 'Jeder gefundene Text erhöht die Übereinstimmung.'],
    ['darf_nicht', 'Hält ähnliche Schreiben fern, etwa die Mahnung von der Rechnung.'],
  ] as const;

  const { examples } = useEditor();
  const verdict = $derived(examples.trialOf(examples.shown)?.verdict);
  let comparing = $state(false);
</script>

<div class="stack">
  {#if verdict}
    {const recognised = $derived(verdict.obstacles.length === 0)}
    <Notice
      tone={recognised ? 'success' : 'warning'}
      title={recognised
        ? `Dieses Beispiel wird erkannt (${percent(verdict.punkte)})`
        : 'Dieses Beispiel wird nicht erkannt'}
    >
      {#each verdict.obstacles as obstacle, index (index)}<p>{obstacle}</p>{/each}
      {#snippet actions()}<Button small onclick={() => (comparing = true)}>
          Und die anderen Vorlagen?
        </Button>{/snippet}
    </Notice>
  {/if}
  {#each GROUPS as [group, hint] (group)}
    <List path={['erkennung', group]} {hint}>
      {#snippet lead(index)}
        {const match = $derived(
          verdict?.matches.find((each) => each.group === group && each.index === index),
        )}
        {#if match}<MatchSign {match} />{/if}
      {/snippet}
    </List>
  {/each}
  <div class="settings">
    {#each ['schwelle', 'seiten', 'auto'] as key (key)}<Setting path={['erkennung', key]} />{/each}
  </div>
</div>

{#if comparing && examples.shown}<Dialog
    title="Die gespeicherten Vorlagen und „{examples.shown.name}“"
    size="medium"
    onclose={() => (comparing = false)}
  >
    <Explanations document={examples.shown.document} />
  </Dialog>{/if}
