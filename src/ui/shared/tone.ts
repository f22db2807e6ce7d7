export type Tone = 'neutral' | 'accent' | 'success' | 'warning' | 'danger';

/** A tone's text colour, and the tint to put behind it. */
export function colours(tone: Tone): { ink: string; tint: string } {
  return tone === 'neutral'
    ? { ink: 'var(--text-muted)', tint: 'var(--hover)' }
    : { ink: `var(--${tone})`, tint: `var(--${tone}-soft)` };
}
