import { expose } from 'comlink';
import { createJudge } from '../src/platform/judging/judge';

expose(createJudge());
