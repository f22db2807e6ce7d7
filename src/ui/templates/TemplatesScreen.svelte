<script lang="ts">
  import Screen from '../shared/Screen.svelte';
</script>

<Screen title="Vorlagen"><p class="muted">Noch keine Einträge.</p></Screen>
