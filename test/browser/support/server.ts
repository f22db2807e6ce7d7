import { spawn } from 'node:child_process';
import { once } from 'node:events';

export type AppServer = { url: string; stop: () => Promise<void> };

/** The real `poststelle`, on a free port. */
export async function startServer(): Promise<AppServer> {
  const server = spawn(process.execPath, ['dist-cli/poststelle.js', '--port', '0'], {
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const exited = once(server, 'exit');
  const [greeting] = await once(server.stdout, 'data');
  return {
    url: /http:\S+/.exec(String(greeting))![0],
    async stop() {
      server.kill();
      await exited;
    },
  };
}
