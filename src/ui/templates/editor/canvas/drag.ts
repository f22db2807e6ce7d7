import type { Attachment } from 'svelte/attachments';

/** In page widths and heights. */
export type Shift = { x: number; y: number };

const ARROWS: Readonly<Record<string, Shift>> = {
  ArrowLeft: { x: -0.005, y: 0 },
  ArrowRight: { x: 0.005, y: 0 },
  ArrowUp: { x: 0, y: -0.005 },
  ArrowDown: { x: 0, y: 0.005 },
};

/** Makes a handle on a page follow the pointer and the arrow keys. `grab` notes the start, and says how to move. */
export function draggable(grab: () => (shift: Shift) => void): Attachment<HTMLElement> {
  return (handle) => {
    const listening = new AbortController();
    const { signal } = listening;
    let follow: ((event: PointerEvent) => void) | null = null;

    function press(down: PointerEvent): void {
      const page = handle.closest('.overlay')?.getBoundingClientRect();
      if (down.button !== 0 || !page) return;
      const move = grab();
      handle.setPointerCapture(down.pointerId);
      follow = ({ clientX, clientY }) =>
        move({ x: (clientX - down.clientX) / page.width, y: (clientY - down.clientY) / page.height });
    }

    function nudge(event: KeyboardEvent): void {
      const shift = ARROWS[event.key];
      if (!shift) return;
      event.preventDefault();
      grab()(shift);
    }

    handle.addEventListener('pointerdown', press, { signal });
    handle.addEventListener('pointermove', (event) => follow?.(event), { signal });
    handle.addEventListener('lostpointercapture', () => (follow = null), { signal });
    handle.addEventListener('keydown', nudge, { signal });
    return () => listening.abort();
  };
}
