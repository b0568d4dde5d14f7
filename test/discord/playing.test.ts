import { describe, expect, test } from 'vitest';
import { REFEREE } from '../../src/engine/people.ts';
import { GAMES } from '../secrets/games.ts';
import { botTable, publish, writeOrders } from '../support/discord-bot.ts';
import { hasPureGreen, plainImage } from '../support/images.ts';
import { ASH, BRAND, SETUP } from '../support/timed.ts';

const STARTED = `${SETUP}\n  start`;

describe('Blood Horizon', () => {
  test('orders can be edited, taken out and passed, and only their author can file a message', async () => {
    const { player, campaign } = await botTable(STARTED);
    const [ash, brand] = [await player('Ash'), await player('Brand')];
    await (await writeOrders(ash, 'Maybe build a Scavenger Camp')).press('Accept 1');
    const form = await ash.command('orders');
    expect(form.fields[0].component.value).toBe('Maybe build a Scavenger Camp');
    const edited = await form.submit({ 'Your orders': 'Maybe build a Scavenger Camp\nname P1 @everyone *Hill*' });
    expect(edited.isPrivate).toBe(true);
    expect(edited.text.match(/✅ build Scavenger Camp/g)).toHaveLength(1);
    expect(edited.text).not.toMatch(/@everyone|[^\\]\*Hill/);
    const fewer = await edited.press('Take an order out', 'Scavenger Camp');
    expect(fewer.text).not.toContain('✅ build');
    expect((await fewer.press('Pass, and discard these')).text).toContain('You have passed.');

    expect((await ash.menu('File as orders', brand.say('build Wells'))).text).toContain('only a message of your own');
    expect((await campaign.seats()).map(({ status }) => status)).toEqual(['passed', 'missing', 'missing']);
  });

  test('a mention stands for the warlord whom that user plays', async () => {
    const { discord, referee, player } = await botTable(STARTED);
    const [ash, brand] = [await player('Ash'), await player('Brand')];
    const file = async (text) => (await ash.menu('File as orders', ash.say(text))).text;
    expect(await file(`declare war on <@${referee.id}> for P3`)).not.toContain('✅');
    expect(await file(`<@${discord.application.id}> give <@!${brand.id}> 1 Supplies`)).toMatch(/✅ give.*Brand/);
    expect((await ash.command('letter', { to: `<@${brand.id}>` })).fields[0].component.value).toBe('Brand');
    expect((await referee.command('realm', { warlord: `<@${ash.id}>` })).text).toContain('Ash has');
  });

  test('treaties, trades, events and calls to arms wait in the check, and are answered there', async () => {
    const { referee, player, delivered } = await botTable(
      `${STARTED}\n  preset complete\n  setting eventChance 0\n  setting eventChanceRise 0\n  play Wandering Players on Brand`,
    );
    const [ash, brand] = [await player('Ash'), await player('Brand')];
    await writeOrders(ash, 'propose to Brand: peace for 3 turns');
    await delivered();
    expect(brand.inbox.at(-1)).toContain('Ash proposes a treaty: peace');
    const outdated = await brand.press('Answer');
    await writeOrders(ash, 'propose to Brand: alliance\ntrade 1 Supplies to Brand for 1 Militia');
    expect((await outdated.press('Give an answer', 'Sign Ash')).text).toContain('changed or withdrawn');

    let check = await brand.command('check');
    expect(check.text).toMatch(/Waiting for your answer.*alliance.*come on turn.*offers a trade/s);
    for (const answer of ['Sign Ash', 'Hold a Festival', 'Trade with Ash'])
      check = await check.press('Give an answer', answer);
    expect(check.text).not.toMatch(/Waiting for your answer|❌|⚠️/);

    await writeOrders(await player('Cinder'), 'declare war on Ash for P1\npropose to Ash: peace for 2 turns');
    const spurned = await (await ash.command('check')).press('Give an answer', 'Reject Cinder');
    expect(spurned.text).toMatch(/✅ reject treaty with Cinder/);
    await publish(referee);
    const called = await brand.command('check');
    expect(called.text).toContain('Ash calls you to arms at P1');
    expect((await called.press('Give an answer', 'Join Ash')).text).not.toMatch(/Waiting for your answer|❌|⚠️/);
  });

  test('a form may stay open for long, and an answer that is 15 minutes late loses no orders', async () => {
    const { discord, player } = await botTable(STARTED);
    const ash = await player('Ash');
    const form = await ash.command('orders');
    discord.skewMs += 20 * 60_000;
    void form.submit({ 'Your orders': 'build Wells' });
    await discord.until(() => [...discord.interactions.values()].at(-1).callback);
    discord.skewMs += 15 * 60_000;
    await discord.until(() => discord.traffic.some(({ status }) => status === 401));
    expect((await ash.command('check')).text.match(/build Wells/g)).toHaveLength(1);
  });

  test('no letter is marked as read without being shown', async () => {
    const { campaign, player } = await botTable(STARTED);
    const cinder = await player('Cinder');
    for (let count = 1; count <= 7; count++) {
      await campaign.letters.send(count === 1 ? BRAND : ASH, { to: 'Cinder', text: `Word ${count}` });
    }
    expect((await cinder.command('letters')).text.match(/Word \d/g)).toHaveLength(7);
    expect((await cinder.command('check')).text).not.toContain('to read');
    expect((await cinder.command('letters')).text.match(/Word \d/g)).toHaveLength(5);
  });

  test('a check too long for any message keeps its buttons, and a lost follow-up loses nothing', async () => {
    const { discord, player } = await botTable(STARTED);
    const ash = await player('Ash');
    const long = await writeOrders(ash, 'Maybe build Wells\n'.repeat(6) + 'raze Forge\n'.repeat(340));
    expect(long.labels).toContain('Ready');
    expect(`${long.files[0].data}`).toContain('Press Ready once you have finished.');

    discord.fail('POST /webhooks/', { status: 500 });
    const rules = await ash.command('rules', { about: 'Buildings' });
    expect(discord.traffic.filter(({ status }) => status === 500)).toHaveLength(1);
    expect(`${rules.files[0].data}`).toContain('Scavenger Camp');
  });

  test('a draft is not published once orders have changed, and an interaction that comes too late does nothing', async () => {
    const { discord, campaign, referee, player } = await botTable(STARTED);
    const ash = await player('Ash');
    const draft = await referee.command('preview');
    await writeOrders(ash, 'build Marketplace');
    expect((await draft.press('Publish')).text).toContain('Orders changed since that draft, for Ash.');

    void referee.command('do', { command: 'resolve' });
    discord.skewMs += 3001;
    await discord.until(() => discord.traffic.at(-1).status === 404);
    expect((await referee.command('desk')).text).toContain('Turn 1');
    expect((await campaign.look(REFEREE)).stage.title).toBe('Turn 1');
  });

  test('it looks up reports, rules, odds and the map, and suggests as you type', async () => {
    const { referee, player, campaign } = await botTable(`${STARTED}\n  resolve`);
    const ash = await player('Ash');
    expect(await ash.suggestions('report', { turn: '' })).toEqual(['Turn 2', 'Turn 1']);
    expect((await ash.command('report', { turn: '1' })).text).toMatch(/Dust Road: Turn 1.*Your ledger/s);
    expect((await ash.command('report', { part: 'public' })).text).not.toContain('Your ledger');
    expect(await ash.suggestions('rules', { about: 'scavenger' })).toContain('Scavenger Camp');
    expect((await ash.command('rules', { about: 'scavenger camps' })).text).toContain('Scavenger Camp');
    expect(await ash.suggestions('odds', { attackers: '1 Militia, 2 warr' })).toEqual(['1 Militia, 2 Warriors']);
    expect((await ash.command('odds', { attackers: '2 Warriors', defenders: '1 Militia' })).text).toContain(
      'These odds are exact.',
    );
    expect((await ash.command('realm', { warlord: 'Brand' })).text).toContain('There is no realm open to you');
    expect((await referee.command('realm', { warlord: 'Brand' })).text).toContain('Brand has');
    const { hash } = await campaign.images.add(REFEREE, 'small', await plainImage('#00ff00'));
    await campaign.profiles.change(REFEREE, 'W1', { flag: { image: hash } });
    const [map] = (await ash.command('map', { turn: 'Turn 1' })).files;
    expect(map).toMatchObject({ name: 'map.png', type: 'image/png' });
    expect(await hasPureGreen(map.data)).toBe(true);
    expect((await ash.command('sheet')).text).toContain('Blood Horizon has no /sheet.');
  });

  test('a letter goes by direct message, with a way to write back and to accept its offer', async () => {
    const { discord, player, delivered } = await botTable(STARTED);
    const [ash, brand, cinder] = [await player('Ash'), await player('Brand'), await player('Cinder')];
    cinder.acceptsDms = false;
    await delivered();
    const before = discord.posts().length;
    const write = async (to, values) => (await ash.command('letter', { to })).submit(values);
    expect((await write('Brund', { 'Your letter': 'Peace?' })).text).toMatch(/Did you mean Brand.*Peace\?/s);
    await write('brand and cinder', { 'Your letter': 'Peace?' });
    await delivered();
    expect(brand.inbox.at(-1)).toMatch(/A letter from Ash.*Peace\?/s);
    const reply = await brand.press('Write back');
    expect(reply.fields[0].component.value).toBe('Ash and Cinder');
    await reply.submit({ 'Your letter': 'Never.' });
    expect((await cinder.command('check')).text).toContain('2 letters to read');
    expect((await cinder.command('letters')).text).toMatch(/Peace\?.*Never\./s);
    expect((await cinder.command('check')).text).not.toContain('to read');

    await write('Brand', {
      'Your letter': 'A trade, then.',
      'An offer to attach': 'trade 1 Supplies to Brand for 1 Militia',
    });
    await delivered();
    await (await brand.press('Answer the offer')).press('Accept');
    expect((await brand.command('check')).text).toContain('Ash has agreed to these terms.');
    expect(discord.posts()).toHaveLength(before);
  });

  test('from the desk, the referee sends again what has bounced, and resumes a clock that stopped in an outage', async () => {
    const { discord, clock, referee, player, delivered } = await botTable(STARTED);
    const players = [await player('Ash'), await player('Brand')];
    await referee.command('deadlines', { when: 'every 3 days at 20:00 Europe/London', after: 'publish' });
    await delivered();
    for (const user of players) user.acceptsDms = false;
    discord.fail(`POST /channels/${discord.channel.id}/messages`, { status: 521 });
    await publish(referee);
    await delivered();
    const desk = await referee.command('desk');
    expect(desk.text).toMatch(/Posts in trouble.*Ash: .*do not accept direct messages/s);
    expect(desk.text).not.toContain('The channel');
    for (const user of players) user.acceptsDms = true;
    expect((await desk.press('Send posts again')).text).not.toContain('in trouble');
    await delivered();
    for (const user of players) expect(user.inbox.join()).toContain('Dust Road: Turn 2');

    clock.set('2027-02-01T12:00:00Z');
    await discord.until(() => discord.posts().at(-1).content.includes('was not running'));
    expect((await (await referee.command('desk')).press('Resume the clock')).text).toMatch(/Turn 2.*running again/s);
  });

  test('a declined asker is told, and a report goes without its map where files are not allowed', async () => {
    const { discord, referee, delivered } = await botTable(STARTED);
    const dee = discord.user('Dee');
    await dee.command('join', { note: 'I am new' });
    const desk = await referee.command('desk');
    await desk.press('Decline Dee');
    expect((await desk.press('Approve Dee')).text).toContain('already declined');
    expect((await dee.command('join')).text).toContain('The referee declined');

    discord.channel.lacks = ['attach'];
    await publish(referee);
    await delivered();
    const [, mention, ...report] = discord.posts();
    expect(mention.pings).toEqual([dee.id]);
    expect(report.at(-1)).toMatchObject({ files: [], components: [expect.anything()] });
  });
});

describe('the table games', () => {
  async function sit(rules) {
    const table = await botTable(`rules ${rules}\n${GAMES[rules].script('Hidden', 1)}`);
    const newcomer = table.discord.user('Nia');
    await table.seat(newcomer, table.referee);
    const form = await (await newcomer.command('join')).press('Choose who you are');
    expect((await form.submit({ 'Your name': 'Nia' })).text).toContain('You play Nia');
    return table.player('Tobin');
  }

  test('mass combat has sheets, commands, the log and an open roll', async () => {
    const tobin = await sit('mass-combat');
    expect(await tobin.suggestions('sheet', { name: 'pi' })).toEqual(['Pikes']);
    expect((await tobin.command('sheet', { name: 'pikes' })).text).toMatch(/Pikes.*ACR/s);
    await tobin.command('do', { command: 'raise Levy: 100 Regular Soldier 2' });
    expect((await tobin.command('sheet')).text).toContain('Levy');
    expect((await tobin.command('log')).text).toContain('Levy');
    expect((await tobin.command('orders')).text).toContain('is played live');

    const roll = await tobin.command('roll', { dice: '2d6 + 1', for: 'morale' });
    const [, total, one, two] = /^Tobin rolls 2d6\+1 for morale: (\d+) \(d6 (\d), d6 \+(\d), bonus \+1\)$/
      .exec(roll.text)
      .map(Number);
    expect([total, roll.isPrivate]).toEqual([one + two + 1, false]);
  });

  test('Annulus has sheets and the squad aids', async () => {
    const tobin = await sit('annulus');
    const [squad] = await tobin.suggestions('sheet', { name: 'pike' });
    expect((await tobin.command('sheet', { name: squad })).text).toContain('Pike: reach 2 m, damage 2');
    const aid = async (name, values) => (await tobin.command(name, values, tobin.dm)).text;
    expect(await aid('squad-damage', { hits: '16', armour: '1' })).toBe(
      'Attention 45, Energy 45, Flesh 45: 9 of 10 members left.',
    );
    expect(await aid('squad-range', { metres: '20' })).toContain('hex');
    expect(await aid('squad-area', { radius: '10' })).toContain('full space');
    expect(await aid('squad-space', { size: '5' })).toContain('As a squad');
  });
});
