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
  let [peakMegabytes, peakResident] = [0, 0];
  const sampling = setInterval(() => {
    const family = familyOf(String(child.pid));
    for (const pid of family) ticks.set(pid, Math.max(ticks.get(pid) ?? 0, statOf(pid).ownTicks));
    // Counting shared memory once walks every page and holds the program up, so it is done only at a new high.
    const resident = total(family.map((pid) => statOf(pid).residentPages));
    if (resident <= peakResident) return;
    peakResident = resident;
    peakMegabytes = Math.max(peakMegabytes, total(family.map(megabytesOf)));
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
    peakMegabytes,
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

/** The sum of the most memory that each process started from here has ever held. 0 where there is no /proc. */
export function highWaterMegabytes(): number {
  const [, ...started] = familyOf(String(process.pid));
  return (
    total(started.map((pid) => Number(/^VmHWM:\s+(\d+)/m.exec(procFile(`${pid}/status`))?.[1] ?? 0))) / 1024
  );
}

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

/** The proportional set size, which counts shared memory once. */
function megabytesOf(pid: string): number {
  return Number(/^Pss:\s+(\d+)/m.exec(procFile(`${pid}/smaps_rollup`))?.[1] ?? 0) / 1024;
}
