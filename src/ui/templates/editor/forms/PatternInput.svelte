<!-- A `muster`, chosen by what it does. Only "Eigener Ausdruck" asks for a regular expression. -->
<script lang="ts">
  import type { HTMLSelectAttributes } from 'svelte/elements';

  type Props = { control: HTMLSelectAttributes; pattern: string; onchange: (pattern: string) => void };
  let { control, pattern, onchange }: Props = $props();

  const OWN = 'eigener';
  const READY_MADE = [
    ['Alles', ''],
    ['Nur das erste Wort', String.raw`^\S*[^\s,;.]`],
    ['Nur das letzte Wort', String.raw`\S+$`],
    ['Nur die erste Zeile', '^.+'],
    ['Bis zum ersten Komma', '^[^,;]+'],
    ['Bis zur ersten Klammer', '^[^(]+'],
    ['Nach dem Doppelpunkt', ':(.+)'],
    ['Das erste Wort mit einer Ziffer', String.raw`\S*\d\S*`],
    ['Nur die Ziffern am Stück', String.raw`\d+`],
  ];

  let wantsOwn = $state(false);
  const isOwn = $derived(wantsOwn || !READY_MADE.some(([, ready]) => ready === pattern));

  function choose(choice: string): void {
    wantsOwn = choice === OWN;
    if (!wantsOwn) onchange(choice);
  }
</script>

<select
  {...control}
  value={isOwn ? OWN : pattern}
  onchange={({ currentTarget }) => choose(currentTarget.value)}
>
  {#each READY_MADE as [label, value] (value)}<option {value}>{label}</option>{/each}
  <option value={OWN}>Eigener Ausdruck</option>
</select>
{#if isOwn}
  <input
    class="code"
    aria-label="Eigener Ausdruck"
    spellcheck="false"
    value={pattern}
    oninput={({ currentTarget }) => {
      wantsOwn = true;
      onchange(currentTarget.value);
    }}
  />
{/if}
