import { decode } from 'html-entities';

const HIDDEN = new Set(['script', 'style', 'title', 'xml']);
const BLOCK = /^(?:p|div|br|hr|tr|li|ul|ol|table|blockquote|pre|h[1-6]|section|address|d[ltd])$/;
const CELL = /^t[dh]$/;

/** The words of an HTML mail, in its lines. Nothing in it is loaded or run. */
export function textOfHtml(html: string): string {
  let text = '';
  let hiddenBy: string | null = null;
  for (const [token, slash, tag] of html.matchAll(
    /<!--[^]*?(?:-->|$)|<(\/?)([a-z!?][\w:-]*)[^>]*>?|[^<]+|</gi,
  )) {
    const name = tag?.toLowerCase();
    if (hiddenBy) hiddenBy = slash && name === hiddenBy ? null : hiddenBy;
    else if (name === undefined) text += token.startsWith('<!--') ? '' : decode(token.replace(/\s+/g, ' '));
    else if (HIDDEN.has(name)) hiddenBy = slash || token.endsWith('/>') ? null : name;
    else if (BLOCK.test(name)) text += '\n';
    else if (CELL.test(name)) text += ' ';
  }
  const lines = text.split('\n').map((line) => line.trim());
  return lines
    .join('\n')
    .replace(/\n{3,}/g, '\n\n')
    .trim();
}
