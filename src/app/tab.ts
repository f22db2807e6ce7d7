import { claimTab, takeOverTab } from '../platform/tab-lock';
import { onLaunchFiles, watchForUpdate } from '../platform/updates';
import { DATABASE } from './context';
import { DEMO, furnishDemo, isDemoOn } from './demo';
import { forgetInterruptions, resumeReading } from './inbox';
import { assemble, type Assembly, type Poststelle } from './poststelle';
import { Signal, type Live } from './signal';

/** The app in one browser tab. */
export interface Tab {
  /** Null while another tab is the one that works. */
  readonly app: Live<Poststelle | null>;
  takeOver(): void;
  /** Reloads into a newer version; null until one is downloaded. */
  readonly update: Live<(() => void) | null>;
}

export async function openTab(): Promise<Tab> {
  const app = new Signal<Poststelle | null>(null);
  const update = new Signal<(() => void) | null>(null);
  const lost = new AbortController();
  watchForUpdate((apply) => update.set(apply));
  if (await claimTab(DATABASE, () => lost.abort())) {
    const assembly = await assemble(isDemoOn() ? DEMO : DATABASE);
    app.set(assembly.app);
    lost.signal.addEventListener('abort', () => {
      app.set(null);
      assembly.queue.halt();
      // A reload ends every worker and timer, and the tab comes back as the one that waits.
      location.reload();
    });
    void startWorking(assembly);
  }
  return { app, update, takeOver: takeOverTab };
}

async function startWorking({ app, context, queue }: Assembly): Promise<void> {
  void navigator.storage.persist();
  await forgetInterruptions(context);
  const demoPost = app.demo.active ? await furnishDemo(context) : [];
  await resumeReading(context, queue);
  app.source.watch();
  onLaunchFiles((files) => void app.inbox.receive(files));

  const catchUp = async (): Promise<void> => {
    await app.filing.recover();
    void app.filing.collectReports();
    await app.matters.syncKontext();
  };
  app.folders.state.subscribe(() => void catchUp());
  window.addEventListener('focus', () => void app.folders.refresh().then(catchUp));
  await app.inbox.receive(demoPost);
}
