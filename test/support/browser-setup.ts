import type { TestProject } from 'vitest/node';
import { findChromium, NO_CHROMIUM } from './chromium.ts';
import { buildWeb } from './web-build.ts';

/** Runs once before the browser tests, and returns what runs after them. */
export default async function setUp(project: TestProject): Promise<() => unknown> {
  if (!findChromium()) {
    if (process.env.CI) throw new Error(`${NO_CHROMIUM} In CI the browser tests may not be skipped.`);
    const rule = '!'.repeat(NO_CHROMIUM.length);
    return () => console.error(`\n${rule}\nTHE BROWSER TESTS WERE SKIPPED.\n${NO_CHROMIUM}\n${rule}\n`);
  }
  const web = await buildWeb();
  project.provide('web', web.folder);
  return web.remove;
}
