import { spawnSync } from 'node:child_process';

/** The PDFs that we write are judged by qpdf and poppler. Those tests are skipped where either is missing. */
export const hasPdfTools = ['qpdf', 'pdftotext'].every((tool) => !spawnSync(tool, ['--help']).error);
