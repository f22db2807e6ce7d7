import { expose } from 'comlink';
import { createSearcher } from '../src/platform/register/searcher';

expose(createSearcher());
