import { once } from 'node:events';
import { createServer } from 'node:http';
import { expect, onTestFinished } from 'vitest';
import { go, inspect, PHONE, test } from '../../support/browser.ts';
import { ENGINES, forumPage } from '../../support/forum-pages.ts';
import { threadFile } from '../../support/threads.ts';

const button = (page, name) => page.getByRole('button', { name, exact: true });
const post = (page, author) => page.getByRole('region', { name: author });
const spoiler = (html) => `<div class="bbCodeSpoiler"><button>Spoiler: Orders</button><div>${html}</div></div>`;

/** Each warlord, their handle, their post, and the orders that it should come to. */
const PLAYERS = [
  [
    'Ash',
    'dustqueen',
    `The convoy rolled home at dusk.${spoiler('<ul><li>Build Wells</li><li>Train 1 Militia</li></ul>')}`,
    ['build Wells', 'train 1 Militia'],
  ],
  [
    'Brand',
    'gearhead_77',
    `${ENGINES['XenForo 2'].quote('dustqueen', 'Build Wells')}Ha. We build a Garage.`,
    ['build Garage'],
  ],
  [
    'Cinder',
    'Old Lantern',
    'The lamps burn low.<br><s>Build a Shrine.</s><br>Cinder trains two Militia.',
    ['train 2 Militia'],
  ],
  ['Dross', 'slagheap', 'biuld a Marketplace<br>trian 1 Militia', ['build Marketplace', 'train 1 Militia']],
  ['Ember', 'Emberly', '<b>Turn 5</b><br>Wells are ordered to slake the war effort.', ['build Wells']],
  [
    'Flint',
    'flint.and.steel',
    '<table><tr><th>Order</th><th>Cost</th></tr><tr><td>Build a Shrine</td><td>2 Supplies</td></tr></table>',
    ['build Shrine'],
  ],
  [
    'Grit',
    'TrueGrit',
    '"They will burn our fields," Grit said.<br>We recruit 3 militia this turn.',
    ['train 3 Militia'],
  ],
  ['Husk', 'hollow_man', 'Busy week, sorry!<br>biuld Wells', ['build Wells']],
];

const SCRIPT = `rules blood-horizon
${PLAYERS.map(
  ([name, handle]) => `referee: add warlord ${name}, Buzzards, Expert, Scorched Hills
  set ${name} handle ${handle}
  set ${name} stock 40 Supplies, 30 Scrap, 10 Water, 10 Fuel`,
).join('\n')}
referee: start at turn 5`;

/** Serves the page on this machine, and copies all of it as a person would. */
async function copyPage(context, html) {
  const server = createServer((_, response) => response.setHeader('content-type', 'text/html').end(html));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => server.close());
  const forum = await context.newPage();
  await forum.goto(`http://127.0.0.1:${server.address().port}/`);
  await forum.keyboard.press('ControlOrMeta+A');
  await forum.keyboard.press('ControlOrMeta+C');
  await forum.close();
}

async function pasteThread(referee) {
  await go(referee, 'Thread');
  await referee.getByLabel('A forum page or a Discord log').press('ControlOrMeta+V');
  await referee.getByText(/^8 posts read/).waitFor();
}

async function expectNothingNew(referee, label) {
  await pasteThread(referee);
  expect(await button(referee, 'Nothing new to file').isDisabled()).toBe(true);
  await referee.getByText('8 posts already filed or set aside').click();
  expect(await referee.getByText(label, { exact: true }).count()).toBe(8);
  await button(referee, 'Clear').click();
}

test('a copied page is pasted, accepted and published with no typing, and is never filed again', async ({ app }) => {
  const { id, referee } = await app.script(SCRIPT);
  await copyPage(
    referee.context(),
    forumPage(
      'XenForo 2',
      PLAYERS.map(([, handle, html]) => [handle, html]),
    ),
  );
  await pasteThread(referee);
  await inspect(referee, 'thread-proposals');
  await referee.getByText(/^8 posts read · \d+ proposals open$/).waitFor();

  await post(referee, 'slagheap').locator('[aria-keyshortcuts="a"]').first().press('Shift+A');
  await expect.poll(() => post(referee, 'slagheap').locator('[aria-keyshortcuts="a"]').count()).toBe(0);
  await referee.getByRole('button', { name: /^Accept \d+ proposals?$/ }).click();
  await referee.getByText('8 posts read', { exact: true }).waitFor();
  await button(referee, 'File 8 posts').click();
  await referee.getByText('Everyone has finished.').waitFor();

  for (const [place, [, , , orders]] of PLAYERS.entries()) {
    const answer = await referee.request.post(`/api/campaigns/${id}/orders/check?as=W${place + 1}`, {
      data: { text: '' },
    });
    const running = (await answer.json()).lines.filter(({ from, verdict }) => from === 'filed' && verdict === 'ok');
    expect(running.map(({ reading }) => reading.replace(/ in P\d+$/, ''))).toEqual(orders);
  }

  await expectNothingNew(referee, 'Already filed');
  await go(referee, 'Draft');
  await button(referee, 'Publish').click();
  await referee.getByLabel('phpBB').waitFor();
  await expectNothingNew(referee, 'Filed for Turn 5');
});

test('a file is read on a phone, and a post that is set aside is remembered', async ({ app }) => {
  const { referee } = await app.script(threadFile('setup.muster'));
  await referee.setViewportSize(PHONE);
  async function open() {
    await go(referee, 'Thread');
    const buffer = Buffer.from(threadFile('cases/forged-header.txt'));
    await referee
      .getByLabel(/^Or open a saved page/)
      .setInputFiles({ name: 'page.txt', mimeType: 'text/plain', buffer });
  }
  await open();
  const forged = post(referee, 'dustqueen').filter({ hasText: 'Needs your word' });
  await forged.waitFor();
  await inspect(referee, 'thread-doubt');
  await forged.getByLabel('File it for').selectOption('Set it aside');
  await button(referee, 'File 3 posts').click();
  await referee.getByText('Everyone has finished.').waitFor();
  await open();
  await referee.getByText('4 posts already filed or set aside').waitFor();
});

test('an author is remembered for a seat in one click, and a post with no orders says so', async ({ app }) => {
  const { referee } = await app.script(threadFile('setup.muster'));
  const page = forumPage('XenForo 2', [
    ['newname', 'Build Wells'],
    ['gearhead_77', 'Orders coming tonight.'],
    ['newname', 'Train 1 Militia'],
    ['onlooker', 'A fine read.'],
  ]);
  await go(referee, 'Thread');
  await referee
    .getByLabel(/^Or open a saved page/)
    .setInputFiles({ name: 'page.html', mimeType: 'text/html', buffer: Buffer.from(page) });
  await post(referee, 'gearhead_77').getByText('No orders', { exact: true }).waitFor();
  await post(referee, 'newname').first().getByLabel('File it for').selectOption('For Ash');
  await button(referee, 'Remember that newname is Ash').click();
  await button(referee, 'Set aside 1 with no seat').click();
  await referee.getByText('4 posts read', { exact: true }).waitFor();
  await button(referee, 'File 3 posts').click();
  await referee.getByText(/Posts as dustqueen.*newname/).waitFor();
});
