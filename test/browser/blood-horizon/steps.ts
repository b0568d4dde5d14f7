import type { Locator, Page } from 'playwright-core';
import { go } from '../../support/browser.ts';

export function press(within: Page | Locator, name: string | RegExp): Promise<void> {
  return within.getByRole('button', { name, exact: true }).first().click();
}

export function see(within: Page | Locator, text: string): Promise<void> {
  return within.getByText(text).filter({ visible: true }).first().waitFor();
}

export function ordersBox(page: Page): Locator {
  return page.getByLabel('Type your orders');
}

/** The list of orders, as they were read. */
export function answers(page: Page): Promise<string[]> {
  return page.locator('li:not([data-verdict="story"]) .checked-order').allInnerTexts();
}

export async function file(page: Page, how: 'Save' | 'Ready' | 'Pass'): Promise<void> {
  const bar = page.getByRole('region', { name: 'Filing' });
  await press(bar, how);
  await bar
    .getByRole('status')
    .getByText({ Save: 'Saved', Ready: 'Ready', Pass: 'Passing' }[how], { exact: true })
    .waitFor();
}

/** Opens one of the referee's forms, fills it in, and sends it. */
export async function edit(page: Page, button: string, fill?: (form: Locator) => Promise<unknown>): Promise<void> {
  await press(page, button);
  const form = page.getByRole('dialog');
  await fill?.(form);
  await form.locator('[type="submit"]').click();
  await form.waitFor({ state: 'detached' });
}

export async function publish(referee: Page): Promise<void> {
  await go(referee, 'Draft');
  await press(referee, 'Publish');
  await referee.waitForURL(/posts/);
}

/** Opens what has been told since the last report. */
export async function readLatestNews(page: Page): Promise<void> {
  await go(page, 'Reports');
  await page.getByText(/notices? since this report/).click();
}
