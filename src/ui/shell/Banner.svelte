<script lang="ts">
  import type { LucideIcon } from '@lucide/svelte';
  import type { Snippet } from 'svelte';
  import { colours, type Tone } from '../shared/tone';

  type Props = { tone: Tone; icon: LucideIcon; children: Snippet; actions: Snippet };
  let { tone, icon: Icon, children, actions }: Props = $props();
</script>

<div class="banner" style:color={colours(tone).ink} style:background={colours(tone).tint}>
  <Icon size={15} />
  <p>{@render children()}</p>
  {@render actions()}
</div>

<style>
  .banner {
    display: flex;
    align-items: center;
    gap: var(--space-2);
    padding: 3px var(--space-2) 3px var(--space-4);
    border-bottom: 1px solid var(--border);
    font-size: var(--text-sm);
  }

  p {
    flex: 1;
    color: var(--text);
    overflow-wrap: anywhere;
  }
</style>
