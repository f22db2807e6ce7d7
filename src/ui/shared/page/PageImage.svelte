<!-- Fills its parent. It holds a picture only while near the view, so 300 pages cost no more than three. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { Page } from '../../../core/document/document';
  import type { Outcome } from '../../../core/outcome';

  type Props = { page: Page; render: (width: number, signal: AbortSignal) => Promise<Outcome<ImageBitmap>> };
  let { page, render }: Props = $props();

  /** Widths are rounded up to this, so that resizing a window does not draw the page at every pixel. */
  const STEP = 200;
  const MAX_WIDTH = 2400;
  /** Drawn finer than shown, small print in a scan stays legible. */
  const MIN_DENSITY = 1.5;

  let shownWidth = $state(0);
  let near = $state(false);
  let problem = $state<string | null>(null);
  const width = $derived(
    Math.min(MAX_WIDTH, Math.ceil((shownWidth * Math.max(devicePixelRatio, MIN_DENSITY)) / STEP) * STEP),
  );

  function watch(frame: HTMLElement): () => void {
    const observer = new IntersectionObserver((entries) => (near = entries.at(-1)?.isIntersecting ?? false), {
      scrollMargin: '50%',
    });
    observer.observe(frame);
    return () => observer.disconnect();
  }

  function paint(canvas: HTMLCanvasElement): () => void {
    const painting = new AbortController();
    if (page && width > 0) void draw(canvas, width, painting.signal);
    return () => painting.abort();
  }

  async function draw(canvas: HTMLCanvasElement, pixels: number, signal: AbortSignal): Promise<void> {
    try {
      const picture = await untrack(() => render(pixels, signal));
      if (signal.aborted) return picture.ok ? picture.value.close() : undefined;
      problem = picture.ok ? null : picture.problem.text;
      if (!picture.ok) return;
      canvas.getContext('bitmaprenderer')?.transferFromImageBitmap(picture.value);
      canvas.dataset.drawn = '';
    } catch (error) {
      if (!signal.aborted) throw error;
    }
  }
</script>

<div class="image" bind:clientWidth={shownWidth} {@attach watch}>
  {#if near}<canvas {@attach paint}></canvas>{/if}
  {#if problem}<p>{problem}</p>{/if}
</div>

<style>
  .image,
  canvas {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    overflow: hidden;
  }

  p {
    padding: 25% 12%;
    color: #586174;
    overflow-wrap: anywhere;
    text-align: center;
  }
</style>
