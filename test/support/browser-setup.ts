import type { TestProject } from 'vitest/node';
import { buildWeb } from './build.ts';
import { findChromium } from './chromium.ts';

/** Runs once before the browser tests, and returns what runs after them. */
export default async function setUp(project: TestProject): Promise<() => unknown> {
  findChromium();
  const web = await buildWeb();
  project.provide('web', web.folder);
  return web.remove;
}
