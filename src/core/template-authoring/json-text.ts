import { isRecord } from '../values/json';
import { type Path, valueAt, withValue } from './json-path';
import { type Shape, shapeAt } from './shape';

/** A key or the start of a value in JSON text. The path of a key is that of its value. */
type Token = { role: 'key' | 'value'; path: Path; from: number; to: number; value: unknown };

export type Suggestion = { label: string; insert: string; hint?: string };

const TOKEN = /"(?:[^"\\\n]|\\.)*"?|[{}[\]:,]|[^\s{}[\]:,"]+/g;
const OPENINGS: Partial<Record<Shape['kind'], string>> = { object: '{${}}', list: '[${}]', text: '"${}"' };

export function jsonText(template: unknown): string {
  return JSON.stringify(template, null, 2);
}

/** Where to mark a fault: at its value, at the key of a list or object, or at the nearest part that exists. */
export function rangeOf(text: string, path: Path): { from: number; to: number } {
  const tokens = [...tokensOf(text)];
  for (let depth = path.length; depth >= 0; depth -= 1) {
    const wanted = path.slice(0, depth).join('\n');
    const own = tokens.filter((token) => token.path.join('\n') === wanted);
    const [first, last] = [own[0], own.at(-1)];
    if (first && last) return { from: first.from, to: last.to };
  }
  return { from: 0, to: 0 };
}

/** The keys or values that may stand at the cursor. `${}` in an insertion is where the cursor goes. */
export function suggestionsAt(
  text: string,
  cursor: number,
): { from: number; to: number; options: Suggestion[] } {
  const touched = [...text.matchAll(TOKEN)].find(
    ({ index, 0: found }) => index < cursor && cursor <= index + found.length && !/^[{}[\]:,]/.test(found),
  );
  const [from, to] = touched ? [touched.index, touched.index + touched[0].length] : [cursor, cursor];
  // With a whole empty text in its place, what is being typed cannot upset the reading of the rest.
  const tokens = [...tokensOf(`${text.slice(0, from)}""${text.slice(to)}`)];
  const token = tokens.find((each) => each.from === from);
  const template = tokens.reduce<unknown>(
    (built, { role, path, value }) => (role === 'value' ? withValue(built, path, value) : built),
    undefined,
  );
  if (!token) return { from, to, options: [] };
  const hasValue = /^\s*:/.test(text.slice(to));
  const options =
    token.role === 'key'
      ? keysFor(template, token.path.slice(0, -1), hasValue)
      : valuesFor(template, token.path);
  return { from, to, options };
}

function keysFor(template: unknown, owner: Path, hasValue: boolean): Suggestion[] {
  const present = valueAt(template, owner);
  const free = shapeAt(template, owner)?.keys.filter((key) => !(isRecord(present) && key in present)) ?? [];
  return free.map((key) => {
    const shape = shapeAt(template, [...owner, key]);
    const value = hasValue ? '' : `: ${(shape && OPENINGS[shape.kind]) ?? ''}`;
    return { label: `"${key}"`, insert: `"${key}"${value}`, hint: shape?.hint };
  });
}

function valuesFor(template: unknown, path: Path): Suggestion[] {
  const shape = shapeAt(template, path);
  const values = shape?.kind === 'switch' ? [true, false] : (shape?.choices ?? []);
  return values.map((value) => ({ label: JSON.stringify(value), insert: JSON.stringify(value) }));
}

/** Reads on past every mistake, for text that is being typed is seldom valid. */
function* tokensOf(text: string): Generator<Token> {
  const path: (string | number)[] = [];
  let previous = '';
  for (const { 0: found, index: from } of text.matchAll(TOKEN)) {
    const [to, last] = [from + found.length, path.at(-1)];
    if (found === '}' || found === ']') path.pop();
    else if (found === ',' && typeof last === 'number') path[path.length - 1] = last + 1;
    else if (found === '{' || found === '[') {
      yield { role: 'value', path: [...path], from, to, value: found === '{' ? {} : [] };
      path.push(found === '{' ? '' : 0);
    } else if (found !== ',' && found !== ':') {
      const value = found.replace(/^"|"$/g, '');
      const isKey = typeof last === 'string' && previous !== ':';
      if (isKey) path[path.length - 1] = value;
      yield { role: isKey ? 'key' : 'value', path: [...path], from, to, value };
    }
    previous = found;
  }
}
