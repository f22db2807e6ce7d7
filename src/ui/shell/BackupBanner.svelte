<script lang="ts">
  import DatabaseBackup from '@lucide/svelte/icons/database-backup';
  import Button from '../shared/Button.svelte';
  import { useApp } from '../shared/context';
  import { href } from '../shared/route.svelte';
  import Banner from './Banner.svelte';

  const { backup } = useApp();
  const { state: status } = backup;
</script>

{#if $status.problem}
  <Banner tone="danger" icon={DatabaseBackup}>
    <strong>Nicht gesichert.</strong>
    {$status.problem.text}
    {#snippet actions()}<Button small onclick={() => backup.saveToFolder()}>Erneut sichern</Button>{/snippet}
  </Banner>
{:else if $status.overdue}
  <Banner tone="warning" icon={DatabaseBackup}>
    Postbuch und Fristvermerke sind seit über einer Woche nicht gesichert.
    {#snippet actions()}<Button small href={href('einstellungen', 'sicherung')}>
        Zur Sicherung
      </Button>{/snippet}
  </Banner>
{/if}
