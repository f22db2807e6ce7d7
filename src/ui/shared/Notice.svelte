<script lang="ts">
  import type { LucideIcon } from '@lucide/svelte';
  import CircleAlert from '@lucide/svelte/icons/circle-alert';
  import CircleCheck from '@lucide/svelte/icons/circle-check';
  import Info from '@lucide/svelte/icons/info';
  import TriangleAlert from '@lucide/svelte/icons/triangle-alert';
  import type { Snippet } from 'svelte';
  import { colours, type Tone } from './tone';

  type Props = { tone?: Tone; icon?: LucideIcon; title?: string; children?: Snippet; actions?: Snippet };
  let { tone = 'accent', icon, title, children, actions }: Props = $props();

  const ICONS = {
    neutral: Info,
    accent: Info,
    success: CircleCheck,
    warning: TriangleAlert,
    danger: CircleAlert,
  };
  const Icon = $derived(icon ?? ICONS[tone]);
</script>

<div class="notice" style:--ink={colours(tone).ink} style:background={colours(tone).tint}>
  <Icon size={16} />
  <div class="content">
    <div class="text" role={tone === 'danger' ? 'alert' : undefined}>
      {#if title}<strong>{title}</strong>{/if}
      {@render children?.()}
    </div>
    {#if actions}<div class="row">{@render actions()}</div>{/if}
  </div>
</div>

<style>
  .notice {
    display: flex;
    gap: var(--space-2);
    padding: var(--space-2) var(--space-3);
    border-radius: var(--radius);
    color: var(--ink);
  }

  .notice > :global(svg) {
    margin-top: 5px;
  }

  .content {
    display: flex;
    flex: 1;
    flex-wrap: wrap;
    align-items: center;
    gap: var(--space-1) var(--space-3);
    min-width: 0;
  }

  .text {
    flex: 1 1 18rem;
    padding-block: 3px;
    color: var(--text);
    overflow-wrap: anywhere;
  }

  strong {
    display: block;
    color: var(--ink);
  }
</style>
