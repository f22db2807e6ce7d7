import { jsonSchema } from '../templates/schema';
import { isRecord } from '../values/json';
import { listAt, type Path, valueAt } from './json-path';

/** What may stand at one place in a template. The forms and the JSON completion both follow it. */
export type Shape = {
  /** A `share` is a number of at most 1, which people read best in per cent. A `scalar` is text or number. */
  kind: 'object' | 'list' | 'choice' | 'text' | 'number' | 'share' | 'switch' | 'scalar';
  keys: readonly string[];
  required: readonly string[];
  choices: readonly (string | number)[];
  preset: unknown;
  hint: string | undefined;
};

/** As much of JSON Schema as the language uses. */
type Node = {
  $ref?: string;
  allOf?: Node[];
  oneOf?: Node[];
  type?: string | string[];
  properties?: Record<string, Node>;
  required?: string[];
  items?: Node;
  enum?: string[];
  const?: string | number;
  maximum?: number;
  default?: unknown;
  description?: string;
  definitions?: Record<string, Node>;
};

let published: Node | undefined;
const schema = (): Node => (published ??= jsonSchema());

/** Null where the language has no such key. The template says which `art` of source or rule is meant. */
export function shapeAt(template: unknown, path: Path): Shape | null {
  let node = schema();
  for (const [depth, key] of path.entries()) {
    const child = typeof key === 'number' ? node.items : valueAt(node.properties, [key]);
    if (!child) return null;
    node = variantOf(resolved(child), valueAt(template, [...path.slice(0, depth + 1), 'art']));
  }
  return {
    kind: kindOf(node),
    keys: Object.keys(node.properties ?? {}),
    required: node.required ?? [],
    choices: node.enum ?? (node.const === undefined ? [] : [node.const]),
    preset: node.default,
    hint: node.description,
  };
}

/** Whether the forms can show it: lists and objects stand where they belong. Its values may still be wrong. */
export function fitsForms(template: unknown, path: Path = []): boolean {
  const [value, shape] = [valueAt(template, path), shapeAt(template, path)];
  const fit = (keys: Path): boolean => keys.every((key) => fitsForms(template, [...path, key]));
  if (!shape) return true;
  if (shape.kind === 'list') return Array.isArray(value) && fit([...listAt(template, path).keys()]);
  if (shape.kind === 'object') return isRecord(value) && fit([...Object.keys(value), ...shape.required]);
  return shape.kind === 'text' ? typeof (value ?? '') === 'string' : typeof value !== 'object';
}

function resolved(node: Node): Node {
  const reference = node.$ref ?? node.allOf?.[0]?.$ref;
  return reference ? { ...schema().definitions?.[reference.replace(/.*\//, '')], ...node } : node;
}

function variantOf({ oneOf, ...node }: Node, art: unknown): Node {
  if (!oneOf) return node;
  const kinds = oneOf.map((variant) => String(variant.properties?.art?.const));
  const chosen = oneOf[kinds.indexOf(String(art))];
  return {
    required: ['art'],
    ...node,
    ...chosen,
    properties: { ...chosen?.properties, art: { enum: kinds } },
  };
}

function kindOf(node: Node): Shape['kind'] {
  if (node.properties) return 'object';
  if (node.items) return 'list';
  if (node.enum || node.const !== undefined) return 'choice';
  if (node.type === 'string') return 'text';
  if (node.type === 'boolean') return 'switch';
  if (node.type === 'number' && node.maximum === 1) return 'share';
  return node.type === 'number' || node.type === 'integer' ? 'number' : 'scalar';
}
