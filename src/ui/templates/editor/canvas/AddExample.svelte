<script lang="ts">
  import FilePlus2 from '@lucide/svelte/icons/file-plus-2';
  import Inbox from '@lucide/svelte/icons/inbox';
  import Button from '../../../shared/Button.svelte';
  import { pickFiles } from '../../../shared/files';
  import LetterDialog from '../dialogs/LetterDialog.svelte';
  import { useEditor } from '../state/editor.svelte';

  let { prominent = false }: { prominent?: boolean } = $props();
  const editor = useEditor();
  let choosing = $state(false);

  async function addFiles(): Promise<void> {
    await editor.addFiles(
      await pickFiles({ accept: '.pdf,.jpg,.jpeg,.png,.webp,.tif,.tiff,.txt', multiple: true }),
    );
  }
</script>

<Button small={!prominent} variant={prominent ? 'primary' : 'ghost'} icon={FilePlus2} onclick={addFiles}>
  Beispiel hinzufügen
</Button>
<Button
  small={!prominent}
  variant={prominent ? 'secondary' : 'ghost'}
  icon={Inbox}
  onclick={() => (choosing = true)}
>
  Aus dem Eingang
</Button>
{#if choosing}<LetterDialog onclose={() => (choosing = false)} />{/if}
