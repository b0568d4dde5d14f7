import type { Browser, BrowserContextOptions, Locator, Page } from 'playwright-core';
import { test as base, expect, inject } from 'vitest';
import { launchChromium } from './chromium.ts';
import { DESKTOP, screenshot } from './inspect.ts';
import { startWebServer, type WebServer } from './web-server.ts';

export { DESKTOP, inspect, PHONE, screenshot } from './inspect.ts';

const PATIENCE_MS = 60_000;

/** A campaign, open in its referee's browser. */
export interface Hosted {
  id: string;
  referee: Page;
  /** Opens a seat, and follows its link in another browser. */
  invite(options?: BrowserContextOptions): Promise<Page>;
  /** Issues a link for a seat or for "spectator", and follows it in another browser. */
  join(who: string, options?: BrowserContextOptions): Promise<Page>;
  /** Runs typed commands through the API, to set a scene. */
  say(text: string, who?: string): Promise<void>;
}

/** One test's browsers. Each visitor has cookies and storage of their own. */
export class App {
  /** Uncaught errors, and requests to other hosts. Any of them fails the test. */
  readonly faults: string[] = [];
  readonly pages: Page[] = [];
  private readonly browser: Browser;
  private readonly server: WebServer;

  constructor(browser: Browser, server: WebServer) {
    this.browser = browser;
    this.server = server;
  }

  async visit(address: string, options: BrowserContextOptions = {}): Promise<Page> {
    const { origin } = this.server;
    const permissions = ['clipboard-read', 'clipboard-write'];
    const page = await (
      await this.browser.newContext({ baseURL: origin, viewport: DESKTOP, permissions, ...options })
    ).newPage();
    this.pages.push(page);
    page.setDefaultTimeout(PATIENCE_MS);
    page.on('pageerror', (error) => this.faults.push(error.stack ?? error.message));
    page.on('console', (message) => {
      if (message.type() === 'error' && !message.text().startsWith('Failed to load')) this.faults.push(message.text());
    });
    page.on('request', (request) => {
      if (new URL(request.url()).origin !== origin) this.faults.push(`A request to another host: ${request.url()}`);
    });
    await page.goto(address);
    await page.getByRole('main').waitFor();
    return page;
  }

  /** The front page, with the host's key. */
  host(options?: BrowserContextOptions): Promise<Page> {
    return this.visit(this.server.hostLink, options);
  }

  create(rules: string, name = 'A test'): Promise<Hosted> {
    return this.open('/api/campaigns', { rules, name });
  }

  sample(rules: string): Promise<Hosted> {
    return this.open('/api/campaigns/from-sample', { rules });
  }

  script(script: string, name = 'A test'): Promise<Hosted> {
    return this.open('/api/campaigns/from-script', { script, name });
  }

  private async open(path: string, body: object): Promise<Hosted> {
    const referee = await this.host();
    const { id } = await post(referee, path, body);
    const api = `/api/campaigns/${id}`;
    await referee.goto(`/c/${id}/referee`);
    await referee.getByRole('main').waitFor();
    return {
      id,
      referee,
      invite: async (options) => this.visit((await post(referee, `${api}/seats`, {})).link.url, options),
      join: async (who, options) => this.visit((await post(referee, `${api}/links/${who}`)).url, options),
      say: (text, who = 'referee') => post(referee, `${api}/commands?as=${who}`, { text }),
    };
  }
}

async function post(page: Page, path: string, data?: object) {
  const response = await page.request.post(path, { data });
  if (!response.ok()) throw new Error(`POST ${path}: ${await response.text()}`);
  return response.json();
}

/** Opens a screen by the menu, at either width, and by its section's tab if it has one. */
export async function go(page: Page, label: string): Promise<void> {
  const navigation = page.getByRole('navigation', { name: 'Campaign' });
  const more = navigation.getByRole('button', { name: 'More' });
  await navigation.waitFor();
  const isPhone = await more.isVisible();
  if (isPhone) await more.click();
  const menu = isPhone ? page.getByRole('dialog') : navigation;
  const name = new RegExp(`^${label}( \\d+ waiting)?$`);
  const section = menu.getByTitle(new RegExp(`(^|, )${label}(,|$)`));
  const entry = menu.getByRole('link', { name }).or(section);
  await entry.waitFor();
  const isTab = await section.isVisible();
  await follow(entry, '.side-nav');
  if (isTab) await follow(page.locator('.section-tabs').getByRole('link', { name }), '.section-tabs');
}

/** The old screen stays, and can be clicked, until the new one's script has arrived. This waits until it has gone. */
async function follow(link: Locator, within: string): Promise<void> {
  const address = await link.getAttribute('href');
  await link.click();
  await link.page().locator(`${within} [href="${address}"][aria-current="page"]`).waitFor({ state: 'attached' });
}

/** Vitest's `test`, with an `app`. A file's tests share one server, and a worker's files share one browser. */
export const test = base.extend<{ server: WebServer; browser: Browser; app: App }>({
  server: [
    // biome-ignore lint/correctness/noEmptyPattern: Vitest reads a fixture's needs from this pattern.
    async ({}, use) => {
      const server = await startWebServer(inject('muster'), inject('web'));
      await use(server);
      await server.stop();
    },
    { scope: 'file' },
  ],
  browser: [
    // biome-ignore lint/correctness/noEmptyPattern: as above.
    async ({}, use) => {
      const browser = await launchChromium();
      await use(browser);
      await browser.close();
    },
    { scope: 'worker' },
  ],
  app: async ({ browser, server, task }, use) => {
    const app = new App(browser, server);
    await use(app);
    for (const [place, page] of app.pages.entries()) {
      if (task.result?.state === 'fail') await screenshot(page, `failed-${task.name.replace(/\W+/g, '-')}-${place}`);
      await page.context().close();
    }
    expect(app.faults).toEqual([]);
  },
});
