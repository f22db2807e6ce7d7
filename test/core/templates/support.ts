import type { Document } from '../../../src/core/document/document';
import { pagesOfText } from '../../../src/core/document/text-file';
import { runTemplate } from '../../../src/core/templates/engine';
import type { Run } from '../../../src/core/templates/run';
import type { Template } from '../../../src/core/templates/schema';
import { checkDefinition, describeFaults } from '../../../src/core/templates/validate';

/** On this grid a character is 0.01 wide from x = 0.08, and a line 1/60 high from y = 0.05. */
export function aDocument(text: string, confidence = 1): Document {
  return {
    pages: pagesOfText(text).map((page) => ({
      ...page,
      words: page.words.map((word) => ({ ...word, confidence })),
    })),
  };
}

export function aTemplate(written: object, rest: Partial<Template> = {}): Template {
  const checked = checkDefinition({ felder: [], ...written });
  if (!checked.ok) throw new Error(describeFaults(checked.faults));
  return { name: 'probe', version: 1, changed: 0, definition: checked.definition, ...rest };
}

export function runOn(text: string, written: object, confidence = 1): Run {
  return runTemplate(aTemplate(written), aDocument(text, confidence));
}

export function anchor(text: string, rest: object = {}): object {
  return { art: 'anker', anker: { text }, ...rest };
}

/** A field that takes what stands to the right of its own name. */
export function labelled(name: string, rest: object = {}): object {
  return { name, quelle: anchor(name), ...rest };
}

export const eur = (betrag: number): object => ({ betrag, waehrung: 'EUR' });
