import { join } from 'node:path';
import { AxeBuilder } from '@axe-core/playwright';
import type { Page } from 'playwright-core';
import { expect } from 'vitest';

export const DESKTOP = { width: 1280, height: 800 };
export const PHONE = { width: 375, height: 740 };

const TALLEST = 5000;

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
    expect(await seriousFaults(page), place).toEqual([]);
  }
  await page.setViewportSize(before);
}

export async function screenshot(page: Page, name: string): Promise<void> {
  const folder = process.env.MUSTER_SCREENSHOTS;
  if (!folder) return;
  // A taller window, unlike a full-page capture, keeps fixed bars at the page's edges.
  const size = page.viewportSize() ?? DESKTOP;
  const height = await page.evaluate(() => (document.querySelector('dialog') ? 0 : document.body.scrollHeight));
  await page.setViewportSize({ ...size, height: Math.min(TALLEST, Math.max(size.height, height)) });
  await page.screenshot({ path: join(folder, `${name}.png`) });
  await page.setViewportSize(size);
}

export async function seriousFaults(page: Page): Promise<string[]> {
  const { violations } = await new AxeBuilder({ page })
    .options({ resultTypes: ['violations'] })
    .setLegacyMode()
    .analyze();
  return violations
    .filter(({ impact }) => impact === 'serious' || impact === 'critical')
    .flatMap(({ id, nodes }) => nodes.map(({ html, failureSummary }) => `${id}: ${html}\n${failureSummary}`));
}
