import { defineConfig } from 'vitest/config';
import { constants } from './src/cli/build/constants.ts';

export default defineConfig({
  define: constants,
  test: { include: ['test/**/*.test.ts'], setupFiles: ['test/support/seed.ts'], testTimeout: 60_000 },
});
