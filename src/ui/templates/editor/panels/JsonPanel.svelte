<script lang="ts">
  import { untrack } from 'svelte';
  import { useEditor } from '../state/editor.svelte';
  import { mountJsonEditor } from './json-editor';

  const { draft } = useEditor();

  function attach(host: HTMLElement): () => void {
    const editor = mountJsonEditor(
      host,
      untrack(() => draft.text),
      (text) => draft.write(text, 'json'),
    );
    $effect(() => editor.show(draft.text, draft.faults));
    return editor.destroy;
  }
</script>

<div {@attach attach}></div>

<style>
  div {
    flex: 1;
    min-height: 0;
  }
</style>
