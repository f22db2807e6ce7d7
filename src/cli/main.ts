#!/usr/bin/env node
import { batch } from './batch/batch';
import { Failure } from './failure';
import { HELP } from './help';
import { start } from './start';

async function run(args: string[]): Promise<void> {
  const [command, ...rest] = args;
  if (args.includes('--help') || args.includes('-h')) process.stdout.write(HELP);
  else if (args.includes('--version')) console.log(__APP_VERSION__);
  else if (command === 'batch') process.exitCode = await batch(rest);
  else await start(command === 'start' ? rest : args);
}

// A reader that has seen enough, such as `head`, must not keep us from cleaning up.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error;
});

// Nothing here calls process.exit(), which would cut off a long report on its way into a pipe.
try {
  await run(process.argv.slice(2));
} catch (error) {
  if (!(error instanceof Failure)) throw error;
  console.error(error.message);
  process.exitCode = error.exitCode;
}
