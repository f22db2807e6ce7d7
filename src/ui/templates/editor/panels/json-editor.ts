import {
  autocompletion,
  closeBrackets,
  closeBracketsKeymap,
  type CompletionContext,
  type CompletionResult,
  snippetCompletion,
} from '@codemirror/autocomplete';
import { defaultKeymap } from '@codemirror/commands';
import { json, jsonParseLinter } from '@codemirror/lang-json';
import { bracketMatching, HighlightStyle, indentOnInput, syntaxHighlighting } from '@codemirror/language';
import { type Diagnostic, setDiagnostics } from '@codemirror/lint';
import { Transaction } from '@codemirror/state';
import { EditorView, keymap, lineNumbers } from '@codemirror/view';
import { tags } from '@lezer/highlight';
import { rangeOf, suggestionsAt } from '../../../../app/template-authoring/tools';
import type { Fault } from '../../../../core/templates/validate';

type JsonEditor = { show(text: string, faults: readonly Fault[]): void; destroy(): void };

const COLOURS = HighlightStyle.define([
  { tag: tags.propertyName, color: 'var(--accent)' },
  { tag: tags.string, color: 'var(--success)' },
  { tag: [tags.number, tags.bool, tags.null], color: 'var(--warning)' },
]);

const LOOK = EditorView.theme({
  '&': { height: '100%', fontSize: 'var(--text-sm)' },
  '&.cm-focused': { outline: '2px solid var(--accent)', outlineOffset: '-2px' },
  '.cm-scroller': { fontFamily: 'var(--font-mono)', lineHeight: '1.6', scrollbarWidth: 'thin' },
  '.cm-content': { caretColor: 'var(--text)' },
  '.cm-gutters': { border: '0', background: 'none', color: 'var(--text-muted)' },
  '.cm-lintRange-error': { background: 'var(--danger-soft)', textDecoration: 'underline wavy var(--danger)' },
  '.cm-tooltip': {
    border: '1px solid var(--border)',
    borderRadius: 'var(--radius)',
    background: 'var(--surface-raised)',
    boxShadow: 'var(--shadow)',
  },
  '.cm-tooltip-autocomplete ul li[aria-selected]': { background: 'var(--accent-fill)' },
  '.cm-completionDetail': { fontFamily: 'var(--font)', fontStyle: 'normal' },
});

/** It keeps no history of its own: undoing is the draft's business, and covers the forms too. */
export function mountJsonEditor(
  host: HTMLElement,
  doc: string,
  onchange: (text: string) => void,
): JsonEditor {
  // In a shadow root CodeMirror adopts its style sheet. In the document it would add a <style>, which the CSP blocks.
  const root = host.shadowRoot ?? host.attachShadow({ mode: 'open' });
  const view = new EditorView({
    doc,
    root,
    parent: root,
    extensions: [
      json(),
      lineNumbers(),
      indentOnInput(),
      bracketMatching(),
      closeBrackets(),
      autocompletion({ override: [complete], icons: false }),
      keymap.of([...closeBracketsKeymap, ...defaultKeymap]),
      syntaxHighlighting(COLOURS),
      LOOK,
      EditorView.lineWrapping,
      EditorView.contentAttributes.of({ 'aria-label': 'Vorlage als JSON', tabindex: '0' }),
      EditorView.updateListener.of(({ docChanged, transactions, state }) => {
        if (docChanged && !transactions.some((each) => each.annotation(Transaction.remote)))
          onchange(state.doc.toString());
      }),
    ],
  });
  return {
    show(text, faults) {
      const changes = difference(view.state.doc.toString(), text);
      if (changes) view.dispatch({ changes, annotations: Transaction.remote.of(true) });
      view.dispatch(
        setDiagnostics(
          view.state,
          faults.map((fault) => diagnosticOf(fault, view)),
        ),
      );
    },
    destroy: () => view.destroy(),
  };
}

function complete({ state, pos, explicit }: CompletionContext): CompletionResult | null {
  const { from, to, options } = suggestionsAt(state.doc.toString(), pos);
  if (from === to && !explicit) return null;
  const typed = state.sliceDoc(from, pos).replaceAll('"', '');
  const fitting = options.filter(({ label }) => label.includes(typed));
  // CodeMirror would filter by the closing quote too, which it has put in itself.
  return {
    from,
    to,
    filter: false,
    options: fitting.map(({ label, insert, hint }) =>
      snippetCompletion(insert.includes('${}') ? insert : insert + '${}', { label, detail: hint }),
    ),
  };
}

function diagnosticOf({ path, text }: Fault, view: EditorView): Diagnostic {
  const [syntax] = jsonParseLinter()(view);
  const { from, to } = syntax
    ? { from: Math.max(0, syntax.from - 1), to: syntax.to + 1 }
    : rangeOf(view.state.doc.toString(), path);
  return { from, to: Math.min(to, view.state.doc.length), severity: 'error', message: text };
}

/** Only what differs is replaced, so that the cursor and the scroll position stay. */
function difference(old: string, text: string): { from: number; to: number; insert: string } | null {
  if (old === text) return null;
  let [from, kept] = [0, 0];
  while (old[from] === text[from]) from += 1;
  while (kept < Math.min(old.length, text.length) - from && old.at(-1 - kept) === text.at(-1 - kept))
    kept += 1;
  return { from, to: old.length - kept, insert: text.slice(from, text.length - kept) };
}
