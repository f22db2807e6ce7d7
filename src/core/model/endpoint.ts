/** The hosts that the Content-Security-Policy lets the app reach. */
const LOOPBACK = ['localhost', '127.0.0.1'];

/** Why letters must not be sent to this address, or null. */
export function addressProblem(address: string): string | null {
  const url = URL.canParse(address) ? new URL(address) : null;
  if (
    !url ||
    !['http:', 'https:'].includes(url.protocol) ||
    url.username ||
    url.password ||
    url.search ||
    url.hash
  ) {
    return 'Das ist keine Adresse wie http://localhost:11434/v1.';
  }
  if (LOOPBACK.includes(url.hostname)) return null;
  return `Erlaubt ist nur dieser Rechner (localhost oder 127.0.0.1), nicht „${url.hostname}“.`;
}

/** Ollama answers for such a model on localhost, and forwards the request to its own servers. */
export function isCloudName(model: string): boolean {
  return /[-:]cloud$/i.test(model.trim());
}

export const CLOUD_REFUSAL = 'Dieses Modell läuft in einer Cloud; Schreiben würden den Rechner verlassen.';

/** A bare host means the usual `/v1` below it. */
export function routeOf(address: string, route: string): string {
  const { origin, pathname } = new URL(address);
  return `${origin}${pathname.replace(/\/+$/, '') || '/v1'}/${route}`;
}
