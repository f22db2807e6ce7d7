import type { FieldResult, Run, Value } from './run';
import { sameValue } from './value';

/** A field in one run; null if that run's version has no such field. */
export type FieldState = { value: Value; status: FieldResult['status'] } | null;

export type FieldComparison = { name: string; before: FieldState; after: FieldState; changed: boolean };

/** Every field of either run, the later run's first. */
export function compareRuns(earlier: Run, later: Run): FieldComparison[] {
  const [old, next] = [statesOf(earlier), statesOf(later)];
  return [...new Set([...next.keys(), ...old.keys()])].map((name) => {
    const [before, after] = [old.get(name) ?? null, next.get(name) ?? null];
    return {
      name,
      before,
      after,
      changed: before?.status !== after?.status || !sameValue(before?.value, after?.value),
    };
  });
}

function statesOf({ felder, daten }: Run): Map<string, FieldState> {
  return new Map(
    Object.entries(felder).map(([name, { status }]) => [name, { status, value: daten[name] ?? null }]),
  );
}
