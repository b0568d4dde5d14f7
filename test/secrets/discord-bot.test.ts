import { createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import { REFEREE } from '../../src/engine/people.ts';
import { RULESETS } from '../../src/rulesets/index.ts';
import { botTable, publish, writeOrders } from '../support/discord-bot.ts';
import { SETUP } from '../support/timed.ts';
import { GAMES } from './games.ts';
import { MARKER } from './planted.ts';

/** A value for each option that a command requires. A new one must be added here, or its command fails the walk. */
const REQUIRED = {
  code: '0',
  about: 'a',
  by: '1 day',
  when: 'every 2 days',
  hits: '3',
  metres: '5',
  radius: '5',
  size: '5',
  dice: '1',
};

/** Gives every command, with every suggestion for each option, and presses every button that comes back. */
async function walk({ discord }, user, { rivalCommand, keeper }) {
  const seen = [];
  async function note(label, answer, depth = 0) {
    const files = answer.files.map(({ name, data }) =>
      name.endsWith('.png') ? createHash('sha1').update(data).digest('hex') : `${data}`,
    );
    seen.push(
      `${label}: ${JSON.stringify([answer.text, answer.controls.map(({ label, options }) => [label, options]), answer.fields, files])}`,
    );
    const buttons = depth === 0 ? answer.controls.filter(({ options, url }) => !options && !url) : [];
    for (const button of buttons) await note(`${label}, ${button.label}`, await answer.press(button.label), 1);
  }

  for (const { name, options = [] } of discord.commands.filter(({ type }) => type === 1)) {
    const given = { ...REQUIRED, command: rivalCommand, to: keeper };
    const values = Object.fromEntries(
      options.filter(({ required }) => required).map((each) => [each.name, given[each.name]]),
    );
    await note(name, await user.command(name, values));
    for (const option of options.filter((each) => each.autocomplete && each.name !== 'campaign')) {
      const { [option.name]: _given, ...others } = values;
      const offered = await user.suggestions(name, { ...others, [option.name]: '' });
      seen.push(`${name} ${option.name}: ${offered}`);
      // Drawing maps is slow, and what /do suggests would change the game.
      if (name === 'map' || name === 'do') continue;
      for (const value of [keeper, ...offered.slice(0, 2)]) {
        await note(`${name} ${option.name}`, await user.command(name, { ...values, [option.name]: value }));
      }
    }
  }
  return seen;
}

const textOf = (messages) =>
  messages.map(({ content, pings, files }) => JSON.stringify([content, pings, files.map(({ data }) => data.length)]));

async function play(rules, variant) {
  const game = GAMES[rules];
  const table = await botTable(`rules ${rules}\n${game.script(MARKER + 'x'.repeat(variant), variant)}`);
  const { discord, campaign, referee, delivered } = table;
  const [keeper, rival] = [await table.player(game.keeper), await table.player(game.rival)];
  await delivered();
  keeper.acceptsDms = false;
  await (await keeper.command('letter', { to: 'the referee' })).submit({ 'Your letter': MARKER.repeat(variant) });
  const seen = [...(await walk(table, discord.user('Lurker'), game)), ...(await walk(table, rival, game))];

  if (campaign.ruleset.sealed) {
    // The keeper's orders would become public as they ran.
    await (await keeper.command('check')).press('Pass');
    await publish(referee);
  } else {
    await campaign.submit(REFEREE, { text: game.refereeCommand });
  }
  await delivered();
  // A mention may land between any two of a report's posts.
  seen.push(...textOf(discord.posts()).sort(), ...textOf(rival.dm.messages));
  const known = [(await keeper.command('log')).text, (await referee.command('log')).text];
  // The two stand-ins number their interactions alike, but each campaign has its own id.
  return { seen: seen.map((line) => line.replaceAll(campaign.id, 'ID')), known };
}

test.each(RULESETS.map(({ id }) => id))(
  '%s: twin games look the same to a rival and an onlooker on Discord',
  async (rules) => {
    const [one, two] = await Promise.all([play(rules, 1), play(rules, 2)]);
    expect(two.seen).toEqual(one.seen);
    expect(one.seen.filter((line) => line.includes(MARKER))).toEqual([]);
    // The secrets are there to be found, by those who may.
    for (const text of one.known) expect(text).toContain(MARKER);
  },
);

test('whoever the raider is, the channel and the victim hear the same, though every direct message bounces', async () => {
  async function raidBy(name) {
    const { discord, clock, campaign, referee, player, delivered } = await botTable(`${SETUP}\n  start`);
    const users = { Ash: await player('Ash'), Brand: await player('Brand'), Cinder: await player('Cinder') };
    await delivered();
    for (const suspect of [users.Ash, users.Cinder]) suspect.acceptsDms = false;
    await referee.command('deadlines', { when: 'every 3 days at 20:00 Europe/London' });
    await writeOrders(users[name], 'raid P2 with 1 Raiders');
    await publish(referee);
    await delivered();
    clock.set(new Date(Date.parse((await campaign.look(REFEREE)).deadline.dueAt) - 3_600_000));
    await discord.until(() => discord.posts().some(({ content }) => content.includes('reminder')));
    await delivered();
    expect((await referee.command('desk')).text).toContain(`${name}: awaited. This is a secret`);
    const asked = await Promise.all(['awaited', 'odds', 'realm'].map((command) => users.Brand.command(command)));
    const heard = [
      ...textOf(discord.posts()).sort(),
      ...textOf(users.Brand.dm.messages),
      ...asked.map(({ text }) => text),
    ];
    return heard.map((text) => text.replace(/<t:\d+/g, 'TIME'));
  }
  const [one, two] = await Promise.all([raidBy('Ash'), raidBy('Cinder')]);
  expect(two).toEqual(one);
});
