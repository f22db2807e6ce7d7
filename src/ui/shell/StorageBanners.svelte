<script lang="ts">
  import DatabaseBackup from '@lucide/svelte/icons/database-backup';
  import HardDrive from '@lucide/svelte/icons/hard-drive';
  import Button from '../shared/Button.svelte';
  import { useApp } from '../shared/context';
  import { href } from '../shared/route.svelte';
  import Banner from './Banner.svelte';

  const { backup, storage } = useApp();
  const { state: status } = backup;
  const { space } = storage;
  const settings = href('einstellungen', 'sicherung');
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
    {#snippet actions()}<Button small href={settings}>Zur Sicherung</Button>{/snippet}
  </Banner>
{/if}
{#if $space?.nearlyFull}
  <Banner tone="danger" icon={HardDrive}>
    Der Speicherplatz ist fast voll. Bitte Platz auf der Festplatte schaffen, sonst lässt sich bald keine Post
    mehr aufnehmen.
    {#snippet actions()}<Button small href={settings}>Speicher ansehen</Button>{/snippet}
  </Banner>
{/if}
