<script lang="ts">
  import BackupSection from './storage/BackupSection.svelte';
  import EraseSection from './storage/EraseSection.svelte';
  import RetentionSection from './storage/RetentionSection.svelte';
  import SpaceSection from './storage/SpaceSection.svelte';
</script>

<BackupSection />
<SpaceSection />
<RetentionSection />
<EraseSection />
