import { build, type Plugin } from 'vite';
import { constants } from './constants.ts';

/** Node 20 runs no TypeScript, so each build of the app compiles the command line too. */
export function commandLine(): Plugin {
  return {
    name: 'poststelle:command-line',
    apply: 'build',
    async writeBundle() {
      await build({
        configFile: false,
        logLevel: 'warn',
        publicDir: false,
        define: constants,
        build: {
          ssr: 'src/cli/main.ts',
          target: 'node20',
          outDir: 'dist-cli',
          // The folder also holds the lock of the running build.
          emptyOutDir: false,
          rolldownOptions: { output: { entryFileNames: 'poststelle.js' } },
        },
      });
    },
  };
}
