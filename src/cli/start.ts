import { readArguments, usageError } from './arguments';
import { causeOf, errorCode, Failure } from './failure';
import { DEFAULT_PORT } from './help';
import { listen, serveApp } from './server';

export async function start(args: string[]): Promise<void> {
  const { values, positionals } = readArguments(args, { port: 'one' });
  if (positionals.length > 0) throw usageError(`Den Befehl „${positionals[0]}“ gibt es nicht.`);
  const { port = String(DEFAULT_PORT) } = values;
  if (!/^\d+$/.test(port) || Number(port) > 65_535) throw usageError('--port erwartet eine Zahl bis 65535.');

  const server = await listen(Number(port), serveApp).catch((error: unknown) => {
    throw new Failure(1, whyNot(port, error));
  });
  console.log(`Poststelle läuft unter http://localhost:${server.port}/`);
  console.log('Öffnen Sie diese Adresse in Chrome oder Edge. Beenden mit Strg+C.');
}

/** We never move to another port by ourselves: the browser would show an empty database there. */
function whyNot(port: string, error: unknown): string {
  if (errorCode(error) !== 'EADDRINUSE') return `Port ${port} lässt sich nicht öffnen: ${causeOf(error)}.`;
  return (
    `Port ${port} ist belegt. Falls Poststelle schon läuft, öffnen Sie http://localhost:${port}/\n` +
    'Sonst beenden Sie das andere Programm. Mit --port N geht auch ein anderer Port, doch dort beginnt die App leer.'
  );
}
