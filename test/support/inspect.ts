import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import type { Page } from 'playwright-core';
import { expect } from 'vitest';

export const DESKTOP = { width: 1280, height: 800 };
export const PHONE = { width: 375, height: 740 };

const MAX_SCREENSHOT_HEIGHT = 5000;
const AXE = readFileSync(createRequire(import.meta.url).resolve('axe-core/axe.min.js'), 'utf8');

/**
 * Looks at the screen as it stands, at desktop and at phone width. It fails on a serious accessibility fault, or if the
 * page scrolls sideways. With MUSTER_SCREENSHOTS set to a folder, it saves NAME-1280.png and NAME-375.png there.
 */
export async function inspect(page: Page, name: string): Promise<void> {
  const before = page.viewportSize() ?? DESKTOP;
  await page.waitForFunction(() => document.querySelector('main') && !document.querySelector('[data-loading]'));
  await page.evaluate(() => document.fonts.ready);
  for (const size of [DESKTOP, PHONE]) {
    const place = `${name} at ${size.width} px`;
    await page.setViewportSize(size);
    await screenshot(page, `${name}-${size.width}`);
    expect(await page.evaluate(() => document.documentElement.scrollWidth), place).toBeLessThanOrEqual(size.width);
    const faults = await seriousFaults(page, { resized: size === PHONE });
    if (faults.length > 0) expect.fail(`${place}:\n${faults.join('\n')}`);
  }
  await page.setViewportSize(before);
}

export async function screenshot(page: Page, name: string): Promise<void> {
  const folder = process.env.MUSTER_SCREENSHOTS;
  if (!folder) return;
  // A taller window, unlike a full-page capture, keeps fixed bars at the page's edges.
  const size = page.viewportSize() ?? DESKTOP;
  const height = await page.evaluate(() => (document.querySelector('dialog') ? 0 : document.body.scrollHeight));
  await page.setViewportSize({ ...size, height: Math.min(MAX_SCREENSHOT_HEIGHT, Math.max(size.height, height)) });
  await page.screenshot({ path: join(folder, `${name}.png`) });
  await page.setViewportSize(size);
}

/**
 * What axe finds that is serious. Most of its time goes on contrast, so when the screen has only been `resized` since
 * the last call, contrast is measured again just where something has appeared or changed its looks.
 */
export async function seriousFaults(page: Page, { resized = false } = {}): Promise<string[]> {
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(`${AXE};null`);
  const violations = await page.evaluate(runAxe, resized);
  return violations
    .filter(({ impact }) => impact === 'serious' || impact === 'critical')
    .flatMap(({ id, nodes }) => nodes.map(({ html, failureSummary }) => `${id}: ${html}\n${failureSummary}`));
}

/** Runs in the page. */
async function runAxe(resized) {
  const before = window.looksUnderAxe;
  const looks = new Map();
  for (const element of document.body.querySelectorAll('*')) {
    if (!element.checkVisibility()) continue;
    const { color, backgroundColor, opacity, fontSize, fontWeight, position } = getComputedStyle(element);
    looks.set(element, [color, backgroundColor, opacity, fontSize, fontWeight, position].join());
  }
  window.looksUnderAxe = looks;

  const run = async (context, options) =>
    (await window.axe.run(context, { resultTypes: ['violations'], ...options })).violations;
  // The rule on regions is slow, and its findings are never serious.
  const found = await run(document, { rules: { region: { enabled: false }, 'color-contrast': { enabled: !resized } } });
  const changed = resized ? [...looks.keys()].filter((element) => looks.get(element) !== before.get(element)) : [];
  return changed.length > 0 ? [...found, ...(await run(changed, { runOnly: ['color-contrast'] }))] : found;
}
