import '../src/platform/reading/pdf/parser-setup';
import 'pdfjs-dist/legacy/build/pdf.worker.mjs';
