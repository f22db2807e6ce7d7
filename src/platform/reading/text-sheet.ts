import type { Page } from '../../core/document/document';
import type { Sheet } from './paged-file';

/** A text file's page, typed onto its grid so that each word fills its box. */
export function sheetOfText({ width, height, words }: Page): Sheet {
  return {
    width,
    height,
    content: async () => null,
    resolution: async () => 1,
    async draw(canvas) {
      canvas.fillStyle = 'black';
      canvas.textBaseline = 'middle';
      for (const { text, box } of words) {
        canvas.font = `${box.h * height}px Consolas, Menlo, "Liberation Mono", monospace`;
        canvas.fillText(text, box.x * width, (box.y + box.h / 2) * height, box.w * width);
      }
    },
    close() {},
  };
}
