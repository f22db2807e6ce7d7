const LONGEST_TICK_MS = 1000;
const FEWEST_TICKS = 4;

/**
 * Like `setTimeout`, but time in which the laptop slept or the tab was frozen does not count: it counts
 * ticks, and a sleep of any length costs one. Returns the function that cancels it.
 */
export function afterWaking(ms: number, then: () => void): () => void {
  if (ms === Infinity) return () => {};
  let ticksLeft = Math.max(FEWEST_TICKS, Math.ceil(ms / LONGEST_TICK_MS));
  const timer = setInterval(() => {
    ticksLeft -= 1;
    if (ticksLeft > 0) return;
    clearInterval(timer);
    then();
  }, ms / ticksLeft);
  return () => clearInterval(timer);
}
