<script lang="ts">
  import FileQuestionMark from '@lucide/svelte/icons/file-question-mark';
  import Button from '../../shared/Button.svelte';
  import { useApp } from '../../shared/context';
  import EmptyState from '../../shared/EmptyState.svelte';
  import { href } from '../../shared/route.svelte';
  import type { Desk } from '../desk.svelte';
  import LetterView from './LetterView.svelte';

  let { id, desk, onrest }: { id: string; desk: Desk; onrest: () => void } = $props();
  const app = useApp();
  const details = $derived(app.letters.watch(id));
  // The list has the letter at once; one that has left the Eingang comes from the database.
  const letter = $derived(desk.selected ?? $details?.letter);
</script>

{#if letter && letter.state !== 'aufgegangen'}
  <LetterView {letter} details={$details} {desk} {onrest} />
{:else if $details !== undefined}
  <EmptyState icon={FileQuestionMark} title="Dieses Schreiben gibt es hier nicht">
    {letter
      ? 'Seine Seiten gehören jetzt zu einem anderen Schreiben.'
      : 'Der Link stammt wohl von einem anderen Rechner.'}
    {#snippet actions()}<Button href={href('eingang')}>Zum Eingang</Button>{/snippet}
  </EmptyState>
{/if}
