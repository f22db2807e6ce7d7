import type { Box } from '../document/document';

/** A box on a page of the document, which counts from 1. */
export type Region = { page: number; box: Box };

/** What a source looked at, for the editor to draw. */
export type Marks = {
  /** The anchor's words, or each head of a table. */
  anchors: readonly Region[];
  /** Where the value was looked for. */
  zones: readonly Region[];
  /** A table's columns, from the head down to the last row of each page. */
  columns: readonly (Region & { name: string })[];
};

/** One source's try at a field. */
export type Attempt = Marks & {
  /** 0 for `quelle`, then `weitere_quellen` from 1. */
  source: number;
  /** The words of the raw value. */
  values: readonly Region[];
  /** Why it gave no valid value, in German; null if it did. */
  failure: string | null;
  /** The field took this attempt's result. */
  used: boolean;
};

/** By field name. Sources after the first valid one are not tried. */
export type Trace = Record<string, readonly Attempt[]>;

/** How a template's recognition fared on a document. */
export type Verdict = {
  vorlage: string;
  version: number;
  punkte: number;
  schwelle: number;
  /** What keeps it from being recognised, in German; empty if it is. */
  obstacles: readonly string[];
  matches: readonly {
    group: 'muss' | 'darf_nicht' | 'absender' | 'soll';
    index: number;
    text: string;
    found: boolean;
  }[];
};
