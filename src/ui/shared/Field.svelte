<script lang="ts">
  import type { Snippet } from 'svelte';

  type Control = { id: string; 'aria-describedby': string | undefined; 'aria-invalid': true | undefined };
  type Props = {
    label: string;
    hint?: string;
    error?: string | null;
    /** Spread the argument on the control, which ties it to label, hint and error. */
    children: Snippet<[Control]>;
  };
  let { label, hint, error, children }: Props = $props();
  const id = $props.id();
</script>

<div class="field">
  <label for={id}>{label}</label>
  {@render children({
    id,
    'aria-describedby': error || hint ? `${id}-note` : undefined,
    'aria-invalid': error ? true : undefined,
  })}
  {#if error}
    <p id="{id}-note" class="error small" role="alert">{error}</p>
  {:else if hint}
    <p id="{id}-note" class="muted small">{hint}</p>
  {/if}
</div>

<style>
  .field {
    display: flex;
    flex-direction: column;
    gap: var(--space-1);
    min-width: 0;
  }

  label {
    font-size: var(--text-sm);
    font-weight: 550;
  }

  .error {
    color: var(--danger);
  }
</style>
