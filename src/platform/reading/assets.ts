/** Set by the build: the folder that holds decoders, fonts and language data. */
declare const __READING_ASSETS__: string;

/** The app may live under any path. Built workers lie one folder below its root. */
export function assetUrl(path: string): string {
  return new URL(`../${__READING_ASSETS__}/${path}`, self.location.href).href;
}
