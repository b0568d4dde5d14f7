import type { Locator, Page } from 'playwright-core';

export const button = (scope: Page | Locator, name: string | RegExp) =>
  scope.getByRole('button', { name, exact: true });
export const link = (page: Page, name: string) => page.getByRole('main').getByRole('link', { name, exact: true });
export const region = (page: Page, name: string) => page.getByRole('region', { name, exact: true });
export const field = (page: Page, name: string) => page.getByLabel(name, { exact: true });
export const square = (page: Page, name: string) => page.locator(`[data-cell="${name}"]`);
export const token = (page: Page, name: string) => page.locator(`[data-token="${name}"]`);
export const figure = (scope: Page | Locator, text: string) => button(scope, `${text}: show the working`);

export async function fill(page: Page, values: Record<string, string | number>) {
  for (const [name, value] of Object.entries(values)) await field(page, name).fill(String(value));
}

/** Presses a dialog's button, and waits for the dialog to close. */
export async function submit(page: Page, name: string | RegExp) {
  await button(page.getByRole('dialog'), name).click();
  await page.getByRole('dialog').waitFor({ state: 'detached' });
}

/** Ticks a box whose state comes back from the server. */
export async function tick(page: Page, role: 'checkbox' | 'switch', name: string) {
  await page.getByRole(role, { name, exact: true }).click();
  await page.getByRole(role, { name, exact: true, checked: true }).waitFor();
}
