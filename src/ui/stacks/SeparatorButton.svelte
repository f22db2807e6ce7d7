<script lang="ts">
  import Printer from '@lucide/svelte/icons/printer';
  import Button from '../shared/Button.svelte';
  import { useApp } from '../shared/context';
  import { download } from '../shared/files';

  const app = useApp();
</script>

<Button
  variant="ghost"
  icon={Printer}
  title="Ein Trennblatt vor jedem Schreiben zeigt sicher, wo es im Stapel beginnt."
  onclick={async () => download('Trennblatt.pdf', await app.stacks.separatorSheet())}
>
  Trennblatt zum Drucken
</Button>
