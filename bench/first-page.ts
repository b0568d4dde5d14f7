// How much script, gzipped, a browser fetches for the first page that each kind of visitor sees. It needs Chromium.
import { gzipSync } from 'node:zlib';
import type { Browser } from 'playwright-core';
import { buildWeb } from '../test/support/build.ts';
import { launchChromium } from '../test/support/chromium.ts';
import { installMuster } from '../test/support/installed.ts';
import { startWebServer } from '../test/support/web-server.ts';
import { figure } from './kit/figures.ts';

const TARGET = { atMost: 250 };

async function scriptKilobytes(browser: Browser, link: string): Promise<number> {
  const page = await browser.newPage();
  const scripts: Promise<Buffer>[] = [];
  page.on('response', (response) => {
    if (response.request().resourceType() === 'script') scripts.push(response.body());
  });
  await page.goto(link);
  await page.waitForFunction(() => document.querySelector('h1') && !document.querySelector('[data-loading]'));
  const bytes = (await Promise.all(scripts)).reduce((sum, script) => sum + gzipSync(script).length, 0);
  await page.close();
  return bytes / 1000;
}

const web = await buildWeb();
const { muster, remove } = await installMuster();
const server = await startWebServer(muster, web.folder);
const browser = await launchChromium();
try {
  figure('The front page', await scriptKilobytes(browser, server.hostLink), 'KB', TARGET);

  const { request: host } = await browser.newContext({ baseURL: server.origin });
  await host.post('/api/session', { data: { token: server.hostLink } });
  const { samples } = await (await host.get('/api/session')).json();
  for (const rules of samples) {
    const { id, link } = await (await host.post('/api/campaigns/from-sample', { data: { rules } })).json();
    const { seats } = await (await host.get(`/api/campaigns/${id}`)).json();
    const { url } = await (await host.post(`/api/campaigns/${id}/links/${seats[0].id}`)).json();
    figure(`A player's link, ${rules}`, await scriptKilobytes(browser, url), 'KB', TARGET);
    figure(`The referee's link, ${rules}`, await scriptKilobytes(browser, link.url), 'KB', TARGET);
  }
} finally {
  await browser.close();
  await server.stop();
  await web.remove();
  remove();
}
