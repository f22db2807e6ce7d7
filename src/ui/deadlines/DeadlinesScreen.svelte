<script lang="ts">
  import Screen from '../shared/Screen.svelte';
</script>

<Screen title="Fristen"><p class="muted">Noch keine Einträge.</p></Screen>
