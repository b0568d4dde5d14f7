// Runs the TypeScript source without a build: node --import ./tools/from-source.js FILE.ts
import { register } from 'node:module';
import { isMainThread } from 'node:worker_threads';
import 'tsx';

// By itself, tsx registers only on the main thread.
if (!isMainThread) (await import('tsx/esm/api')).register();
register('./yaml-modules.js', import.meta.url);
