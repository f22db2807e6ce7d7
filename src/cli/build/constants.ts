import { readFileSync } from 'node:fs';

/** Our own origin, plus loopback for the optional model. It is a header, so that it binds workers too. */
export const SECURITY_POLICY = [
  "default-src 'self'",
  "script-src 'self' 'wasm-unsafe-eval'",
  "connect-src 'self' http://localhost:* http://127.0.0.1:* https://localhost:* https://127.0.0.1:*",
  // Pages are shown from blobs; the JSON editor draws its marks as data URLs.
  "img-src 'self' blob: data:",
  "object-src 'none'",
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
];

const { version } = JSON.parse(readFileSync('package.json', 'utf8')) as { version: string };

/** Compiled into the app, the service worker and the command line. src/constants.d.ts declares them. */
export const constants = {
  __APP_VERSION__: JSON.stringify(version),
  __SECURITY_POLICY__: JSON.stringify(SECURITY_POLICY.join('; ')),
};
