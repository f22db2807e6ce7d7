import {
  chain,
  IDENTITY,
  mapRect,
  translation,
  type Matrix,
  type Rect,
} from '../../../core/reading/geometry';
import type { Glyph, PageContent, Picture } from '../../../core/reading/text-layer/page-content';
import { OPS, type PDFPageProxy } from './pdfjs';
import { INITIAL_TEXT_STATE, showText, type Font, type TextState } from './show-text';

type State = TextState & { font: Font | undefined };

/** A filled path of this many numbers has more curves than a box with round corners. */
const OUTLINE_PATH_LENGTH = 50;
const FILLS: readonly number[] = [OPS.fill, OPS.eoFill, OPS.fillStroke, OPS.eoFillStroke];
const UNIT_SQUARE: Rect = { left: 0, top: 0, right: 1, bottom: 1 };

/**
 * Follows the page's drawing operators. pdf.js's own text extraction gives neither the place of single
 * words, nor their weight, nor the values of form fields, nor whether the text can be seen.
 */
export async function contentOf(page: PDFPageProxy): Promise<PageContent> {
  const { width, height, transform } = page.getViewport({ scale: 1 });
  const { fnArray, argsArray } = await page.getOperatorList();
  const fontIds = new Set(fnArray.flatMap((op, index) => fontIdIn(op, argsArray[index])));
  await Promise.all([...fontIds].map((id) => new Promise((loaded) => page.commonObjs.get(id, loaded))));

  const tracer = new Tracer(matrixOf(transform), (id) => page.commonObjs.get(id));
  fnArray.forEach((op, index) => tracer.operators[op]?.(...((argsArray[index] ?? []) as never[])));
  return { width, height, glyphs: tracer.glyphs, pictures: tracer.pictures, outlines: tracer.outlines };
}

type Setting = [key: string, value: unknown];

function fontIdIn(op: number, args: unknown[]): string[] {
  if (op === OPS.setFont) return [args[0] as string];
  const font = op === OPS.setGState ? fontSetting(args[0] as Setting[]) : undefined;
  return font ? [font[0]] : [];
}

function fontSetting(settings: readonly Setting[]): [id: string, size: number] | undefined {
  return settings.find(([key]) => key === 'Font')?.[1] as [string, number] | undefined;
}

function matrixOf(numbers: ArrayLike<number> | null | undefined): Matrix {
  const [a = 1, b = 0, c = 0, d = 1, e = 0, f = 0] = Array.from(numbers ?? []);
  return [a, b, c, d, e, f];
}

class Tracer {
  readonly glyphs: Glyph[] = [];
  readonly pictures: Picture[] = [];
  readonly outlines: Rect[] = [];
  private state: State;
  private readonly saved: State[] = [];

  constructor(
    private readonly toPage: Matrix,
    private readonly fontOf: (id: string) => Font,
  ) {
    this.state = this.initialState();
  }

  readonly operators: Partial<Record<number, (...args: never[]) => void>> = {
    [OPS.save]: () => this.save(),
    [OPS.restore]: () => this.restore(),
    [OPS.transform]: (...numbers: number[]) => this.transform(numbers),
    [OPS.paintFormXObjectBegin]: (matrix: number[] | null) => {
      this.save();
      this.transform(matrix);
    },
    [OPS.paintFormXObjectEnd]: () => this.restore(),
    [OPS.beginAnnotation]: (_id: string, _rect: number[], placement: number[], matrix: number[]) => {
      this.state = this.initialState();
      this.transform(placement);
      this.transform(matrix);
    },

    [OPS.beginText]: () => this.startLine(IDENTITY),
    [OPS.setTextMatrix]: (matrix: number[]) => this.startLine(matrixOf(matrix)),
    [OPS.moveText]: (x: number, y: number) => this.moveLine(x, y),
    [OPS.setLeadingMoveText]: (x: number, y: number) => {
      this.set({ leading: -y });
      this.moveLine(x, y);
    },
    [OPS.nextLine]: () => this.moveLine(0, -this.state.leading),
    [OPS.setLeading]: (leading: number) => this.set({ leading }),
    [OPS.setCharSpacing]: (charSpacing: number) => this.set({ charSpacing }),
    [OPS.setWordSpacing]: (wordSpacing: number) => this.set({ wordSpacing }),
    [OPS.setHScale]: (percent: number) => this.set({ stretch: percent / 100 }),
    [OPS.setTextRise]: (rise: number) => this.set({ rise }),
    [OPS.setTextRenderingMode]: (mode: number) => this.set({ mode }),
    [OPS.setFont]: (id: string, size: number) => this.set({ font: this.fontOf(id), size }),
    [OPS.setGState]: (settings: Setting[]) => {
      const font = fontSetting(settings);
      if (font) this.set({ font: this.fontOf(font[0]), size: font[1] });
    },
    [OPS.showText]: (run: Parameters<typeof showText>[0]) => {
      if (!this.state.font) return;
      const { glyphs, cursor } = showText(run, this.state.font, this.state);
      for (const glyph of glyphs) this.glyphs.push(glyph);
      this.set({ cursor });
    },

    [OPS.paintImageXObject]: () => this.picture(),
    [OPS.paintInlineImageXObject]: () => this.picture(),
    [OPS.paintImageMaskXObject]: () => this.picture(),
    [OPS.constructPath]: (op: number, [path]: (ArrayLike<number> | null)[], bounds: number[] | null) => {
      if (!bounds || !FILLS.includes(op) || (path?.length ?? 0) < OUTLINE_PATH_LENGTH) return;
      const [left = 0, top = 0, right = 0, bottom = 0] = bounds;
      this.outlines.push(mapRect(this.state.toPage, { left, top, right, bottom }));
    },
  };

  private initialState(): State {
    return { ...INITIAL_TEXT_STATE, toPage: this.toPage, font: undefined };
  }

  private set(change: Partial<State>): void {
    this.state = { ...this.state, ...change };
  }

  private save(): void {
    this.saved.push(this.state);
  }

  private restore(): void {
    this.state = this.saved.pop() ?? this.state;
  }

  private transform(numbers: ArrayLike<number> | null): void {
    this.set({ toPage: chain(matrixOf(numbers), this.state.toPage) });
  }

  private startLine(line: Matrix): void {
    this.set({ line, cursor: 0 });
  }

  private moveLine(x: number, y: number): void {
    this.startLine(chain(translation(x, y), this.state.line));
  }

  private picture(): void {
    this.pictures.push({ ...mapRect(this.state.toPage, UNIT_SQUARE), glyphsBeneath: this.glyphs.length });
  }
}
