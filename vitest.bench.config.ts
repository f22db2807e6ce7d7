import { defineConfig } from 'vitest/config';
import { constants } from './src/cli/build/constants.ts';

export default defineConfig({
  define: constants,
  test: {
    include: ['test/bench/*.bench.ts'],
    // One at a time, or each would measure the others.
    fileParallelism: false,
    testTimeout: 0,
    hookTimeout: 0,
    disableConsoleIntercept: true,
    reporters: ['verbose'],
  },
});
