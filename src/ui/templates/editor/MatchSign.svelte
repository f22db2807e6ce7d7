<!-- Whether a text of the recognition was found, in the colour of what that means. -->
<script lang="ts">
  import CircleCheck from '@lucide/svelte/icons/circle-check';
  import CircleMinus from '@lucide/svelte/icons/circle-minus';
  import CircleX from '@lucide/svelte/icons/circle-x';
  import type { Verdict } from '../../../core/templates/trace';

  let { match }: { match: Verdict['matches'][number] } = $props();
  const good = $derived(match.found !== (match.group === 'darf_nicht'));
  const harmless = $derived(match.group === 'soll' || match.group === 'absender');
  const Icon = $derived(good ? CircleCheck : harmless ? CircleMinus : CircleX);
  const label = $derived(match.found ? 'kommt vor' : 'kommt nicht vor');
</script>

<span
  role="img"
  aria-label={label}
  title={label}
  style:color="var(--{good ? 'success' : harmless ? 'text-muted' : 'danger'})"
>
  <Icon size={16} />
</span>

<style>
  span {
    display: flex;
  }
</style>
