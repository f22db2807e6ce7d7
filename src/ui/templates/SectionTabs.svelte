<script lang="ts">
  import { href } from '../shared/route.svelte';
  import Tabs from '../shared/Tabs.svelte';
  import { runsHref } from './links';

  let { current }: { current: 'vorlagen' | 'laeufe' } = $props();
</script>

<Tabs
  label="Bereiche der Vorlagen"
  tabs={[
    { label: 'Übersicht', href: href('vorlagen'), current: current === 'vorlagen' },
    { label: 'Läufe', href: runsHref(), current: current === 'laeufe' },
  ]}
/>
