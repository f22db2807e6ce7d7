// Runs in pdf.js's own worker, before pdf.js.

// A warning is the only sign that an image was skipped, so the reader must hear it.
console.warn = (warning: unknown) => postMessage({ warning: String(warning) });

type DecoderInput = { data: BufferSource; type: string; desiredWidth?: number; desiredHeight?: number };

/**
 * pdf.js decodes JPEG with ImageDecoder, whose frames Chromium frees only when it
 * collects garbage: 35 MB more with each scanned page. A bitmap is freed when its page is closed.
 */
class BitmapDecoder {
  static isTypeSupported = async (): Promise<boolean> => true;

  constructor(private readonly input: DecoderInput) {}

  async decode(): Promise<{ image: ImageBitmap }> {
    const { data, type, desiredWidth: resizeWidth, desiredHeight: resizeHeight } = this.input;
    const options = { resizeWidth, resizeHeight, resizeQuality: 'medium' } as const;
    return { image: await createImageBitmap(new Blob([data], { type }), options) };
  }

  close(): void {}
}

Object.assign(globalThis, { ImageDecoder: BitmapDecoder });
