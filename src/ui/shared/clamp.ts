/** In the order of CSS. If there is no room between the two limits, the lower one holds. */
export function clamp(low: number, value: number, high: number): number {
  return Math.max(low, Math.min(value, high));
}
