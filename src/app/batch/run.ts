import { textOf } from '../../core/document/lines';
import type { Report } from '../../core/filing/report-schema';
import type { Letter, SkipStatus } from '../../core/post/records';
import { proposesSplit } from '../../core/post/letter';
import { fetchDiskFile } from '../../platform/folders/disk-folder';
import { DATABASE } from '../context';
import type { FilingResult } from '../filing';
import { forgetInterruptions } from '../inbox';
import type { Receipt } from '../inbox/intake';
import { assemble, type Assembly } from '../poststelle';
import { prepare, type Imported } from './prepare';
import type { BatchRequest, BatchResult } from './request';

/** One report to be: a letter, as the file that was handed in. */
type Entry = { letter: Letter; name: string | null; skipped: SkipStatus | null };

export async function runBatch(request: BatchRequest, say: (line: string) => void): Promise<BatchResult> {
  const assembly = await assemble(DATABASE);
  const { app, context } = assembly;
  const prepared = await prepare(app, request, say);
  if (!prepared.ok) {
    say(prepared.problem.text);
    return { exitCode: 2, json: null };
  }
  await forgetInterruptions(context);
  if (request.ausfuehren) await app.filing.recover();

  const receipts = await read(assembly, request, say);
  await settle(assembly, await entriesOf(assembly, receipts), prepared.value, request.trennen);
  const entries = await entriesOf(assembly, receipts);
  const results = request.ausfuehren ? await fileAll(assembly, entries) : [];
  const reports = await reportsOn(assembly, entries, results, request.text);

  for (const { report, problem } of results) if (problem) say(`${report.datei}: ${problem.text}`);
  for (const report of reports) warningsOn(report, request).forEach(say);
  const refusedDraft = prepared.value !== null && !reports.every(isProven);
  const failed =
    results.some(({ problem }) => problem) || receipts.some(({ outcome }) => outcome === 'fehler');
  return { exitCode: refusedDraft || failed ? 1 : 0, json: JSON.stringify(reports, null, 2) };
}

async function read(
  { app, context }: Assembly,
  request: BatchRequest,
  say: (line: string) => void,
): Promise<Receipt[]> {
  const announced = new Set<string>();
  const stopAnnouncing = context.letters.onChange(({ id, state, files }) => {
    if (state !== 'offen' || announced.has(id)) return;
    announced.add(id);
    say(`${announced.size}: ${files[0]?.name}`);
  });
  const incoming = request.files.map((file) => ({ ...file, load: () => fetchDiskFile(file) }));
  const receipts = await app.inbox.receive(incoming, { asOneLetter: request.eingang !== undefined });
  await app.inbox.idle();
  stopAnnouncing();
  for (const receipt of receipts) {
    const { problem } = receipt.outcome === 'fehler' ? receipt : await context.files.get(receipt.sha256);
    if (problem) say(`${receipt.name}: ${problem.text}`);
  }
  return receipts;
}

/** In input order. A file given twice is reported twice, the second time as skipped. */
async function entriesOf({ context }: Assembly, receipts: readonly Receipt[]): Promise<Entry[]> {
  const entries: Entry[] = [];
  const reportedAs = new Map<string, string>();
  for (const receipt of receipts) {
    if (receipt.outcome === 'fehler') continue;
    const { sha256, outcome } = receipt;
    for (const letter of await context.letters.fromFile(sha256)) {
      const earlier = reportedAs.get(letter.id);
      // Another file of the same letter, such as a scan's text.
      if (earlier && earlier !== sha256) continue;
      reportedAs.set(letter.id, sha256);
      const done = earlier !== undefined || letter.state !== 'offen' ? 'SKIPPED_ALREADY_PROCESSED' : null;
      const name = letter.files[0]?.sha256 === sha256 ? receipt.name : null;
      entries.push({ letter, name, skipped: outcome === 'neu' || outcome === 'offen' ? done : outcome });
    }
  }
  return entries;
}

/** Applies what the flags say about the letters: the imported draft, or the proposed splits. */
async function settle(
  { app, context }: Assembly,
  entries: readonly Entry[],
  imported: Imported | null,
  split: boolean,
): Promise<void> {
  for (const { letter } of entries.filter(({ skipped }) => !skipped)) {
    if (imported) {
      await context.letters.update(letter.id, () => imported);
      await context.judging.judge(letter.id);
    } else if (split && proposesSplit(letter)) {
      await app.stacks.acceptProposals(letter.id);
    }
  }
}

async function fileAll({ app }: Assembly, entries: readonly Entry[]): Promise<FilingResult[]> {
  const ids = entries.filter(({ skipped }) => !skipped).map(({ letter }) => letter.id);
  const reports = await app.filing.reports(ids);
  const plans = await app.filing.plan(ids.filter((_, index) => reports[index] && isProven(reports[index])));
  const due = plans.filter(({ problem }) => problem === null || problem.code === 'kollision');
  return app.filing.file(due, { unattended: true });
}

async function reportsOn(
  { app }: Assembly,
  entries: readonly Entry[],
  results: readonly FilingResult[],
  withText: boolean,
): Promise<Report[]> {
  const byLetter = new Map(results.map(({ letter, report }) => [letter, report]));
  const others = [...new Set(entries.map(({ letter }) => letter.id))].filter((id) => !byLetter.has(id));
  (await app.filing.reports(others)).forEach((report, index) =>
    byLetter.set(others[index] as string, report),
  );

  const reports: Report[] = [];
  for (const { letter, name, skipped } of entries) {
    const report = { ...(byLetter.get(letter.id) as Report) };
    if (name) report.datei = name;
    if (skipped) {
      report.status = skipped;
      const hinweis = `Übersprungen: Dieselbe Datei steht schon als Nr. ${letter.number} im Postbuch.`;
      report.routing_plan = { ...report.routing_plan, ausgefuehrt: false, fehler: null, hinweis };
    }
    if (withText) report.text = (await app.letters.document(letter)).pages.map(textOf);
    reports.push(report);
  }
  return reports;
}

function isProven({ zusammenfassung }: Report): boolean {
  return zusammenfassung.nicht_belegt === 0 && zusammenfassung.schema_fehler === 0;
}

function warningsOn(report: Report, { ausfuehren }: BatchRequest): string[] {
  if (report.status.startsWith('SKIPPED')) return [];
  const unproven = report.provenienz.filter(({ status }) => status === 'nicht_belegt');
  // The app learns of a deadline from the filed report, so one that was not filed must be said aloud.
  const unfiledDeadline = ausfuehren && report.fristrelevant && report.status !== 'SUCCESS';
  return [
    ...report.schema_fehler,
    ...unproven.map(({ pfad, wert }) => `${pfad}: „${wert}“ steht nicht im Text.`),
    ...(unfiledDeadline
      ? ['Nicht abgelegt, enthält aber einen Fristhinweis. Der Fristenkontrolle zuführen!']
      : []),
  ].map((line) => `${report.datei}: ${line}`);
}
