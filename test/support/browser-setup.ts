import type { TestProject } from 'vitest/node';
import { findChromium, NO_CHROMIUM } from './chromium.ts';
import { skipLoudly } from './skipping.ts';
import { buildWeb } from './web-build.ts';

/** Runs once before the browser tests, and returns what runs after them. */
export default async function setUp(project: TestProject): Promise<() => unknown> {
  if (!findChromium()) return skipLoudly('browser tests', NO_CHROMIUM);
  const web = await buildWeb();
  project.provide('web', web.folder);
  return web.remove;
}
