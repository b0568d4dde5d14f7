// Runs the TypeScript source without a build: node --import ./tools/from-source.js FILE.ts
import { register } from 'node:module';
import 'tsx';

register('./yaml-modules.js', import.meta.url);
