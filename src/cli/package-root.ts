import { createRequire } from 'node:module';
import { dirname } from 'node:path';

/** Found by the package's own name, so it is the same from the source, from the build and once installed. */
export const PACKAGE_ROOT = dirname(createRequire(import.meta.url).resolve('muster/package.json'));
