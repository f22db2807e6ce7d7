<script lang="ts">
  import Screen from '../shared/Screen.svelte';
</script>

<Screen title="Postbuch"><p class="muted">Noch keine Einträge.</p></Screen>
