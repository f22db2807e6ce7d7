<script lang="ts">
  import Pause from '@lucide/svelte/icons/pause';
  import Play from '@lucide/svelte/icons/play';
  import X from '@lucide/svelte/icons/x';
  import Button from '../../shared/Button.svelte';
  import { useApp } from '../../shared/context';
  import { count } from '../../shared/format';

  const { inbox } = useApp();
  const { progress } = inbox;
  const { paused, done, waiting, arriving } = $derived($progress);
  const total = $derived(done + waiting + arriving);
</script>

{#if waiting + arriving > 0}
  <div>
    <div class="line">
      <span class="small numeric truncate">
        {paused ? 'Pause: ' : ''}{count(done, 'von')}
        {count(total, 'gelesen')}
      </span>
      <Button
        small
        variant="ghost"
        icon={paused ? Play : Pause}
        label={paused ? 'Lesen fortsetzen' : 'Lesen anhalten'}
        onclick={() => (paused ? inbox.resume() : inbox.pause())}
      />
      <Button small variant="ghost" icon={X} label="Lesen abbrechen" onclick={() => inbox.cancel()} />
    </div>
    <progress value={done} max={total} aria-label="Gelesene Schreiben"></progress>
  </div>
{/if}

<style>
  .line {
    display: flex;
    align-items: center;
  }

  span {
    flex: 1;
  }

  progress {
    display: block;
    margin-block: var(--space-1);
  }
</style>
