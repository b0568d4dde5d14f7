import { expect } from 'vitest';
import { App, go, inspect, PHONE, test } from '../support/browser.ts';

const button = (page, name) => page.getByRole('button', { name, exact: true });

test('a game goes online, a phone asks for a seat, and its page stays live through a buffering tunnel', async ({
  app,
  browser,
  server,
}) => {
  const { referee, say } = await app.script(
    'rules blood-horizon\nreferee: add warlord Ash, Buzzards, Builder\n  add warlord Brand, Blackthumbs, General\n  start',
    'The Wastes',
  );
  await go(referee, 'Links');
  await button(referee, 'Make an invitation').click();
  await button(referee, 'Put this game online').click();
  await referee.getByText('Open Tailscale and sign in.').waitFor();
  await inspect(referee, 'online-steps');

  server.tunnels.install('cloudflared');
  await button(referee, 'Put this game online').click();
  await referee.getByText('The address will not last').waitFor();
  await referee.getByRole('img', { name: 'QR code of the invitation' }).waitFor();
  const invitation = new URL(await referee.getByText(/trycloudflare\.com\/join#/).innerText());
  await inspect(referee, 'online');
  await go(referee, 'Desk');

  // The stand-in's edge takes the place of the public address.
  const outside = new App(browser, { ...server, origin: server.tunnels.origin });
  const phone = await outside.visit(`/join${invitation.hash}`, { viewport: PHONE });
  app.pages.push(phone);
  await phone.getByLabel('Your name').fill('Sam');
  await phone.getByLabel('Seat', { exact: true }).selectOption('Brand');
  await phone.getByLabel('A note to the referee').fill('<b>I</b> post as sam_the_grim.');
  await inspect(phone, 'join');
  await button(phone, 'Ask to join').click();
  await phone.getByText('Waiting for the referee').waitFor();
  await phone.reload();
  await phone.getByText('Waiting for the referee').waitFor();

  await referee.getByText('<b>I</b> post as').waitFor();
  await inspect(referee, 'seat-request');
  await button(referee, 'Approve Sam').click();
  await button(phone, 'Take your seat').waitFor();
  await inspect(phone, 'join-approved');
  await button(phone, 'Take your seat').click();

  const bar = phone.locator('.campaign-bar');
  await bar.getByText('Live').waitFor();
  expect(await phone.evaluate(() => JSON.stringify(localStorage))).not.toContain('/link#');
  for (const turn of ['Turn 2', 'Turn 3']) {
    await say('resolve');
    // Well inside the 25 seconds after which the server answers anyway.
    await bar.getByText(turn).waitFor({ timeout: 20_000 });
  }
  await go(referee, 'Links');
  await button(referee, 'Revoke the link of Brand').click();
  await button(referee, 'Revoke').click();
  await phone.getByText('This campaign is closed to you').waitFor();
  expect(outside.faults).toEqual([]);
});

test('at a table the referee hears of a request on any screen, and the asker reads why it was declined', async ({
  app,
}) => {
  const { id, referee } = await app.create('annulus');
  const { url } = await (await referee.request.post(`/api/campaigns/${id}/invitation`)).json();
  const asker = await app.visit('/');
  await asker.getByLabel('Your link').fill(url);
  await button(asker, 'Open the link').click();
  await asker.getByLabel('Your name').fill('Kit');
  await button(asker, 'Ask to join').click();

  await referee.getByRole('link', { name: 'Answer' }).click();
  await button(referee, 'Decline Kit').click();
  await referee.getByLabel('Reason').fill('The table is full.');
  await button(referee, 'Decline').click();
  await asker.getByText('The table is full.').waitFor();
  await button(asker, 'Ask again').click();
  await asker.getByLabel('Your name').waitFor();
});
