import { expose } from 'comlink';
import { takeCopy } from '../src/platform/intake/take-copy';

expose({ takeCopy });
