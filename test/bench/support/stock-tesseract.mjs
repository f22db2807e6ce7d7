// tesseract.js as its README shows it: one worker, default settings. Prints each image's text as JSON.
import { createWorker } from 'tesseract.js';

const [langPath, ...images] = process.argv.slice(2);
const worker = await createWorker('deu+eng', undefined, { langPath, cacheMethod: 'none' });
const pages = [];
for (const image of images) pages.push((await worker.recognize(image)).data.text);
await worker.terminate();
console.log(JSON.stringify(pages));
