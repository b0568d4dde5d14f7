import { expect, inject } from 'vitest';
import { App, go, inspect, test } from '../support/browser.ts';
import { serveBot } from '../support/discord-bot.ts';
import { BOT_TOKEN } from '../support/discord-stand-in/index.ts';
import { SETUP } from '../support/timed.ts';

// The usual server's Discord takes only webhooks.
test('the host sets up the bot step by step, and a player connects their account', async ({ browser }) => {
  const { app: server, campaigns, discord } = await serveBot({ webRoot: inject('web') });
  const origin = server.listeningOrigin;
  const app = new App(browser, { origin, hostLink: `${origin}/link#${await campaigns.issueHostKey()}` });
  const { referee, join } = await app.script(`${SETUP}\n  start`, 'Dust Road');
  const step = (name) => referee.getByRole('listitem', { name });
  const press = (page, name) => page.getByRole('button', { name, exact: true }).click();
  async function link(page, user) {
    await press(page, 'Get a code');
    const code = await page.getByText(/^[\da-f]{12}$/).textContent();
    await inspect(page, `bot-code-${user.name}`);
    await user.command('link', { code });
    await page.getByText('Your Discord account is connected.').waitFor();
  }

  await go(referee, 'Discord');
  await referee.getByLabel('Bot token').fill(discord.application.id);
  await press(referee, 'Check the token');
  await referee.getByText("That is the application's id.").waitFor();
  await inspect(referee, 'bot-token');
  await referee.getByLabel('Bot token').fill(BOT_TOKEN);
  await press(referee, 'Check the token');
  await step('Give Muster a bot').getByText('Done').waitFor();
  expect(await referee.getByRole('link', { name: 'Open the install link' }).getAttribute('href')).toContain(
    discord.application.id,
  );

  discord.install();
  discord.channel.lacks = ['send'];
  await referee.getByLabel('Channel', { exact: true }).selectOption({ label: '#war-room, in The Wastes' });
  await press(referee, 'Play there');
  await referee.getByText('The bot needs the Send Messages').waitFor();
  await inspect(referee, 'bot-channel');
  discord.channel.lacks = [];
  await press(referee, 'Play there');
  await referee.getByText('Public reports go to #war-room.').waitFor();
  await link(referee, discord.user('Rook'));
  expect(await referee.content()).not.toContain(BOT_TOKEN);

  const ash = await join('W1');
  await go(ash, 'Discord');
  await link(ash, discord.user('Ann'));
  await Promise.all(app.pages.map((page) => page.context().close()));
  expect(app.faults).toEqual([]);
});
