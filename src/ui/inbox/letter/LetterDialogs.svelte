<script lang="ts">
  import { valueOf } from '../../../app';
  import type { LetterDetails } from '../../../app/letters';
  import type { Letter } from '../../../core/post/records';
  import MarkDialog from '../../deadlines/MarkDialog.svelte';
  import MatterDialog from '../../matters/MatterDialog.svelte';
  import { useApp } from '../../shared/context';
  import { toasts } from '../../shared/toasts.svelte';
  import JoinDialog from '../../stacks/JoinDialog.svelte';
  import PageOverview from '../../stacks/PageOverview.svelte';
  import type { Desk } from '../desk.svelte';
  import HistoryDialog from './HistoryDialog.svelte';
  import MatterPicker from './MatterPicker.svelte';
  import type { Review } from './review.svelte';

  type Props = { letter: Letter; details: LetterDetails | null | undefined; review: Review; desk: Desk };
  let { letter, details, review, desk }: Props = $props();
  const app = useApp();
  const { dialog } = $derived(review);

  function onclose(): void {
    review.close();
  }

  async function assign(az: string): Promise<void> {
    const { id } = letter;
    toasts.check(await review.correct(() => app.letters.setDestinations(id, [{ kind: 'akte', az }])));
  }
</script>

{#if dialog === 'matter' || dialog === 'second-matter'}
  <MatterPicker {letter} {review} {desk} additional={dialog === 'second-matter'} {onclose} />
{:else if dialog === 'new-matter'}
  {const theirs = $derived(valueOf(letter, 'aktenzeichen_fremd'))}
  <MatterDialog
    suggestion={{ az: valueOf(letter, 'aktenzeichen_eigen') ?? '', fremde_az: theirs ? [theirs] : [] }}
    onsaved={({ az }) => assign(az)}
    {onclose}
  />
{:else if dialog === 'notiert' || dialog === 'keine_frist' || dialog === 'offen'}
  <MarkDialog {letter} verdict={dialog} {onclose} />
{:else if dialog === 'pages'}
  <PageOverview letterId={letter.id} {onclose} />
{:else if dialog === 'join'}
  <JoinDialog letterId={letter.id} {onclose} />
{:else if dialog === 'history' && details}
  <HistoryDialog {details} {onclose} />
{/if}
