<!-- One of a few, side by side. Radio buttons underneath, so the arrow keys work. -->
<script lang="ts" generics="Value extends string">
  import type { LucideIcon } from '@lucide/svelte';

  type Segment = { value: Value; label: string; icon?: LucideIcon; count?: number };
  type Props = { label: string; segments: readonly Segment[]; value: Value };
  let { label, segments, value = $bindable() }: Props = $props();
  const name = $props.id();
</script>

<div class="segments" role="radiogroup" aria-label={label}>
  {#each segments as segment (segment.value)}
    <label>
      <input type="radio" {name} value={segment.value} bind:group={value} />
      {#if segment.icon}<segment.icon size={15} />{/if}
      {segment.label}
      {#if segment.count}<span class="muted numeric small">{segment.count}</span>{/if}
    </label>
  {/each}
</div>

<style>
  .segments {
    display: flex;
    padding: 2px;
    border-radius: var(--space-2);
    background: var(--surface-sunken);
  }

  label {
    position: relative;
    flex: auto;
    justify-content: center;
    gap: 0.375rem;
    height: 1.75rem;
    padding-inline: var(--space-3);
    border-radius: var(--radius);
    color: var(--text-muted);
    font-weight: 500;
    white-space: nowrap;

    &:hover {
      color: var(--text);
    }

    &:has(:checked) {
      background: var(--surface-raised);
      box-shadow: 0 0 0 1px var(--border-strong);
      color: var(--text);
    }

    &:has(:focus-visible) {
      outline: 2px solid var(--accent);
    }
  }

  input {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    cursor: pointer;
    opacity: 0;
  }
</style>
