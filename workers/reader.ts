import { expose } from 'comlink';
import { countPages, readPage, render } from '../src/platform/reading/worker-api';

const api = { countPages, readPage, render };
export type ReaderWorker = typeof api;
expose(api);
