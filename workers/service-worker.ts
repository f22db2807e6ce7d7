import type { PrecacheEntry } from 'workbox-precaching';
import { serveOffline, type WorkerScope } from '../src/platform/offline-copy';

// The build writes the list of all files into `self.__WB_MANIFEST`.
declare const self: WorkerScope & { __WB_MANIFEST: PrecacheEntry[] };

serveOffline(self, self.__WB_MANIFEST);
