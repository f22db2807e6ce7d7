import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { text } from 'node:stream/consumers';

export type Measurement = {
  output: string;
  wallSeconds: number;
  /** These two come from /proc, and are 0 where there is none. */
  cpuSeconds: number;
  peakMegabytes: number;
};

const SAMPLE_MS = 500;
const TICKS_A_SECOND = 100;

export function isInstalled(program: string, flag = '--version'): boolean {
  return !spawnSync(program, [flag]).error;
}

/** Runs a command, and follows all the processes that it starts. */
export async function measure(command: readonly string[], env: object = {}): Promise<Measurement> {
  const [program, ...args] = command;
  const [started, reapedBefore] = [performance.now(), statOf('self').reapedTicks];
  const child = spawn(program!, args, { env: { ...process.env, ...env } });
  const ticks = new Map<string, number>();
  const memory = new PeakMemory();
  const sampling = setInterval(() => {
    const family = familyOf(String(child.pid));
    for (const pid of family) ticks.set(pid, Math.max(ticks.get(pid) ?? 0, statOf(pid).ownTicks));
    memory.sample(family);
  }, SAMPLE_MS);
  const [output, errors, [status]] = await Promise.all([
    text(child.stdout),
    text(child.stderr),
    once(child, 'close'),
  ]);
  clearInterval(sampling);
  if (status !== 0) throw new Error(`${program} ended with ${status}: ${errors.slice(-500)}`);
  // Samples miss short-lived processes; the kernel's account misses those that nobody waited for.
  const cpuTicks = Math.max(total([...ticks.values()]), statOf('self').reapedTicks - reapedBefore);
  return {
    output,
    wallSeconds: (performance.now() - started) / 1000,
    cpuSeconds: cpuTicks / TICKS_A_SECOND,
    peakMegabytes: memory.megabytes,
  };
}

/** `poststelle batch --text` as built, start-up included. Gives each letter's pages as text. */
export async function measureBatch(files: readonly string[]): Promise<Measurement & { letters: string[][] }> {
  const measured = await measure([process.execPath, 'src/cli/checkout/run.js', 'batch', '--text', ...files]);
  return {
    ...measured,
    letters: (JSON.parse(measured.output) as { text?: string[] }[]).map((report) => report.text ?? []),
  };
}

/** The most memory that the processes started from here hold at once during `work`. */
export async function peakMegabytesDuring(work: () => Promise<unknown>): Promise<number> {
  const memory = new PeakMemory();
  const sampling = setInterval(() => memory.sample(startedFromHere()), SAMPLE_MS);
  await work().finally(() => clearInterval(sampling));
  return memory.megabytes;
}

/** The sum of the most memory that each process started from here has ever held. Misses no short peak. */
export function highWaterMegabytes(): number {
  return total(startedFromHere().map((pid) => megabytesIn(`${pid}/status`, 'VmHWM')));
}

/** The proportional set size, which counts shared memory once. */
class PeakMemory {
  megabytes = 0;
  #residentPages = 0;

  sample(pids: readonly string[]): void {
    // Finding it walks every page and holds the program up, so that is done only at a new high.
    const residentPages = total(pids.map((pid) => statOf(pid).residentPages));
    if (residentPages <= this.#residentPages) return;
    this.#residentPages = residentPages;
    this.megabytes = Math.max(
      this.megabytes,
      total(pids.map((pid) => megabytesIn(`${pid}/smaps_rollup`, 'Pss'))),
    );
  }
}

const startedFromHere = () => familyOf(String(process.pid)).slice(1);

const total = (numbers: readonly number[]) => numbers.reduce((sum, number) => sum + number, 0);

/** A process may end at any moment. */
function orElse<T>(fallback: T, read: () => T): T {
  try {
    return read();
  } catch {
    return fallback;
  }
}

const procFile = (path: string) => orElse('', () => readFileSync(`/proc/${path}`, 'utf8'));

function statOf(pid: string) {
  const fields = procFile(`${pid}/stat`)
    .replace(/^.*\) /s, '')
    .split(' ')
    .map(Number);
  return {
    parent: String(fields[1]),
    ownTicks: total(fields.slice(11, 13)),
    reapedTicks: total(fields.slice(13, 15)),
    residentPages: fields[21] ?? 0,
  };
}

function familyOf(root: string): string[] {
  const pids = orElse([], () => readdirSync('/proc')).filter((name) => /^\d+$/.test(name));
  const parents = new Map(pids.map((pid) => [pid, statOf(pid).parent]));
  const family = [root];
  for (const member of family) family.push(...pids.filter((pid) => parents.get(pid) === member));
  return family;
}

function megabytesIn(file: string, field: string): number {
  return Number(new RegExp(`^${field}:\\s+(\\d+)`, 'm').exec(procFile(file))?.[1] ?? 0) / 1024;
}
