import { expect, test } from 'vitest';
import { file, muster, refusal, startWastes, useScratchFolder } from '../../../test/support/command-line.ts';
import { BOT_TOKEN, discordStandIn } from '../../../test/support/discord-stand-in/index.ts';

useScratchFolder();

test('setting up the bot goes as far as it can each time, and says what the next step needs', async () => {
  const discord = await discordStandIn();
  await startWastes();
  const setUp = (...args) => muster('discord', 'setup', 'Wastes', '--discord-mock', discord.origin, ...args);
  expect(await setUp('--token', BOT_TOKEN)).toEqual(refusal('Leave the token off the command line.'));
  expect(await setUp('--token', file('token.txt', `${BOT_TOKEN}x`))).toEqual(refusal('Discord does not accept'));
  expect((await setUp('--token', file('token.txt', `${BOT_TOKEN}\r\n`))).out).toContain(
    `client_id=${discord.application.id}`,
  );

  discord.install();
  expect((await setUp()).out).toMatch(/--channel.*The Wastes #war-room/s);
  expect((await setUp('--channel', 'warroom')).err).toContain('Did you mean The Wastes #war-room?');
  expect((await setUp('--channel', '#war-room')).out).toMatch(
    /go to #war-room.*use \/link in Discord with the code \w{12}/s,
  );
  expect(discord.posts()).toHaveLength(1);
});
