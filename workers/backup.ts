import { expose } from 'comlink';
import { archivist } from '../src/platform/backup/archivist';

expose(archivist);
