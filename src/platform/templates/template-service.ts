import type { Document } from '../../core/document/document';
import { runBest, runTemplate, type Trial, tryTemplate, type Watcher } from '../../core/templates/engine';
import type { Run } from '../../core/templates/run';
import type { Template } from '../../core/templates/schema';

/** What the worker is about to do. A worker caught in a pattern can no longer say where. */
export type Step = { templateName: string; field: string | null };

/** The inside of the template worker. */
export type TemplateService = {
  /** The templates to choose among. They are sent once, not with each document. */
  load(templates: readonly Template[]): void;
  runBest(document: Document): Run;
  runTemplate(template: Template, document: Document): Run;
  tryTemplate(template: Template, document: Document): Trial;
};

export function createTemplateService(announce: (step: Step) => void): TemplateService {
  let loaded: readonly Template[] = [];
  const watch: Watcher = ({ name }, field) => announce({ templateName: name, field });
  return {
    load: (templates) => void (loaded = templates),
    runBest: (document) => runBest(loaded, document, watch),
    runTemplate: (template, document) => runTemplate(template, document, watch),
    tryTemplate: (template, document) => tryTemplate(template, document, watch),
  };
}
