<script lang="ts">
  import type { LucideIcon } from '@lucide/svelte';
  import type { Snippet } from 'svelte';
  import { colours, type Tone } from './tone';

  type Props = { tone?: Tone; icon?: LucideIcon; children: Snippet };
  let { tone = 'neutral', icon: Icon, children }: Props = $props();
</script>

<span class="badge" style:color={colours(tone).ink} style:background={colours(tone).tint}>
  {#if Icon}<Icon size={11} strokeWidth={2.5} />{/if}
  {@render children()}
</span>

<style>
  .badge {
    display: inline-flex;
    flex: none;
    align-items: center;
    gap: 3px;
    padding: 0 0.375rem;
    border-radius: 4px;
    font-size: var(--text-xs);
    font-weight: 550;
    line-height: 1.125rem;
    white-space: nowrap;
  }
</style>
