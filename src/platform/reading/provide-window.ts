/**
 * pdf.js paces its drawing with `window.requestAnimationFrame`, and UTIF looks at `window` for CMYK.
 * A worker has no window, and its own frames stop while the tab is hidden, when reading must go on.
 */
export function provideWindow(): void {
  Object.assign(globalThis, {
    window: {
      requestAnimationFrame: (step: () => void) => queueMicrotask(step),
      cancelAnimationFrame: () => {},
    },
  });
}
