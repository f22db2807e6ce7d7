<!-- A fact's other candidates, below its field. The field keeps the focus and the keys. -->
<script lang="ts">
  type Props = { id: string; labels: readonly string[]; active: number; onchoose: () => void };
  let { id, labels, active = $bindable(), onchoose }: Props = $props();
</script>

<div {id} class="choices" role="listbox" aria-label="Weitere Vorschläge">
  <span class="eyebrow" aria-hidden="true">Stattdessen</span>
  {#each labels as label, index (index)}
    <button
      type="button"
      role="option"
      tabindex="-1"
      id="{id}-{index}"
      aria-selected={index === active}
      onpointermove={() => (active = index)}
      onpointerleave={() => (active = -1)}
      onmousedown={(event) => event.preventDefault()}
      onclick={() => ((active = index), onchoose())}
    >
      {label}
    </button>
  {/each}
</div>

<style>
  .choices {
    position: absolute;
    inset: 3rem 0 auto;
    z-index: 2;
    display: grid;
    padding: var(--space-1);
    border: 1px solid var(--border);
    border-radius: var(--space-2);
    background: var(--surface-raised);
    box-shadow: var(--shadow-lg);
  }

  .eyebrow,
  button {
    padding: var(--space-1);
    border-radius: 4px;
    overflow-wrap: anywhere;
  }

  button[aria-selected='true'] {
    background: var(--accent-soft);
    color: var(--accent);
  }
</style>
