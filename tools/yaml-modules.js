// The games' tables are YAML, imported as modules. They are parsed at build time, so that the rules need no file
// system and run in a browser.
import { readFile } from 'node:fs/promises';
import { parse } from 'yaml';

const toModule = (yaml) => `export default ${JSON.stringify(parse(yaml))};`;

/** For Vite, Vitest and tsdown. */
export const yamlPlugin = {
  name: 'yaml-modules',
  transform: (yaml, id) => (id.endsWith('.yaml') ? { code: toModule(yaml), map: null, moduleType: 'js' } : null),
};

/** For Node, when it runs the source directly. */
export async function load(url, context, nextLoad) {
  if (!url.endsWith('.yaml')) return nextLoad(url, context);
  return { format: 'module', source: toModule(await readFile(new URL(url), 'utf8')), shortCircuit: true };
}
