<script lang="ts">
  import Screen from '../shared/Screen.svelte';
</script>

<Screen title="Eingang"><p class="muted">Noch keine Einträge.</p></Screen>
