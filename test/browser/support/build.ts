import { execFileSync } from 'node:child_process';

export default function buildIfNeeded(): void {
  execFileSync(process.execPath, ['src/cli/checkout/run.js', 'set-up'], { stdio: 'inherit' });
}
