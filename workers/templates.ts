import { expose } from 'comlink';
import { createTemplateService } from '../src/platform/templates/template-service';

expose(createTemplateService((step) => postMessage(step)));
