<script lang="ts">
  import { keymap } from './shared/keymap';
  import { href, route } from './shared/route.svelte';
  import './shared/styles/index.css';
  import Navigation from './shell/Navigation.svelte';
  import { SCREENS } from './shell/screens';
  import Toasts from './shell/Toasts.svelte';

  const screen = $derived(SCREENS.find(({ name }) => name === route.screen));
  const onkeydown = keymap(
    Object.fromEntries(SCREENS.map(({ name }, index) => [index + 1, () => route.go(href(name))])),
  );
</script>

<svelte:window {onkeydown} />

<div class="app">
  <Navigation counts={{}} />
  <main>
    {#await screen?.load() then loaded}
      {#if loaded}<loaded.default />{/if}
    {/await}
  </main>
</div>
<Toasts />

<style>
  .app {
    display: grid;
    grid-template: minmax(0, 1fr) / auto minmax(0, 1fr);
    height: 100dvh;
  }

  main {
    display: flex;
    flex-direction: column;
  }

  @media print {
    .app,
    main {
      display: block;
      height: auto;
    }
  }
</style>
