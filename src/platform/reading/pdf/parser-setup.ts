// Runs in pdf.js's own worker, before pdf.js.

// A warning is the only sign that an image was skipped, so the reader must hear it.
console.warn = (warning: unknown) => postMessage({ warning: String(warning) });
