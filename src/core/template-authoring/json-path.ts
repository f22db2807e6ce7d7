import { isRecord } from '../values/json';

/** The keys that lead to one part of a template. */
export type Path = readonly (string | number)[];

export function valueAt(root: unknown, path: Path): unknown {
  return path.reduce(childOf, root);
}

/** A copy with the part replaced. `undefined` takes it out, and closes the gap in a list. */
export function withValue<Root>(root: Root, [key, ...rest]: Path, value: unknown): Root {
  if (key === undefined) return value as Root;
  const child = withValue(childOf(root, key), rest, value);
  if (typeof key === 'number') {
    const list: unknown[] = Array.isArray(root) ? root : [];
    return (child === undefined ? list.toSpliced(key, 1) : list.toSpliced(key, 1, child)) as Root;
  }
  const entries = Object.entries({ ...root, [key]: child });
  return Object.fromEntries(entries.filter(([, kept]) => kept !== undefined)) as Root;
}

export function listAt(root: unknown, path: Path): readonly unknown[] {
  const list = valueAt(root, path);
  return Array.isArray(list) ? list : [];
}

export function startsWith(path: Path, start: Path): boolean {
  return start.every((key, index) => key === path[index]);
}

function childOf(parent: unknown, key: string | number): unknown {
  if (Array.isArray(parent)) return typeof key === 'number' ? parent[key] : undefined;
  return isRecord(parent) && Object.hasOwn(parent, key) ? parent[key] : undefined;
}
