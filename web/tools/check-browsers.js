/**
 * Fails if built files use something that a browser in `browsers.json` lacks, going by MDN's data.
 *
 *     node tools/check-browsers.js FOLDER
 */
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { inScript, inStyles } from './features.js';

const FINDERS = { css: inStyles, js: inScript };

const folder = process.argv[2];
const files = readdirSync(folder, { recursive: true }).filter((file) => /\.(css|js)$/.test(file));
if (!files.length) throw new Error(`${folder} holds no built file`);

for (const file of files) {
  const find = FINDERS[file.split('.').at(-1)];
  for (const feature of new Set(find(readFileSync(join(folder, file), 'utf8')))) {
    console.error(`${file}: ${feature} is too new for a browser in browsers.json`);
    process.exitCode = 1;
  }
}
