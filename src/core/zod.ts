import { z } from 'zod';

// zod probes for `eval` when the first schema is built, which the CSP reports as a violation.
// Every schema imports zod from here, so this always runs first.
z.config({ jitless: true, ...z.locales.de() });

export { z };
