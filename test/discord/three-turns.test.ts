import { expect, test } from 'vitest';
import { postsOf } from '../../src/campaign/discord/posts.ts';
import { player, REFEREE, SPECTATOR } from '../../src/engine/people.ts';
import { botTable, publish, writeOrders } from '../support/discord-bot.ts';

const WARLORDS = {
  Ann: ['Ash', 'Buzzards', 'Builder', 'Scorched Hills'],
  Ben: ['Brand', 'Blackthumbs', 'General', 'Scorched Hills'],
  Cy: ['Cinder', 'Doomsayers', 'Explorer', 'Scablands'],
};

const PNG = Buffer.from('\x89PNG', 'latin1');
const withoutDeadline = (text) => text.replace(/\n\n\*\*Deadline:.*$/, '');
const squeezed = (posts) =>
  posts
    .join('\n')
    .replace(/\n\n\(\d+\/\d+\)|^```$/gm, '')
    .split('\n')
    .filter(Boolean);

test('three turns on Discord alone, through every kind of trouble, lose, double and leak nothing', async () => {
  const { discord, clock, campaign, referee, delivered } = await botTable('rules blood-horizon');
  const [ann, ben, cy] = Object.keys(WARLORDS).map((name) => discord.user(name));
  cy.acceptsDms = false;

  // Seats.
  for (const user of [ann, ben, cy]) {
    expect((await user.press('Ask for a seat', discord.channel)).text).toContain('The referee has your request.');
    expect((await user.command('orders')).text).toContain('You have no seat');
    await delivered();
    await (await referee.press('Open the desk')).press(`Approve ${user.name}`);
    await delivered();
    const seated = await (user.acceptsDms ? user.press('Take your seat') : user.command('join'));
    const [name, faction, trait, home] = WARLORDS[user.name];
    const form = await seated.press('Choose who you are');
    const choices = { "Your warlord's name": name, 'Faction trait': faction, 'Warlord trait': trait, Home: home };
    expect((await form.submit(choices)).text).toContain(`${name} takes a seat, as ${faction} and ${trait}.`);
  }
  for (const command of [
    'setting firstWarTurn 1',
    'give Ash 2 Warriors',
    'give Brand 5 Scrap',
    'give Cinder 1 Raiders',
  ]) {
    await referee.command('do', { command });
  }
  await referee.command('deadlines', { when: 'every 3 days at 20:00 Europe/London' });
  await (await referee.command('desk')).press('Start the game');
  await delivered();

  // Turn 1: a form, a message, a guess, a question and a pass. Discord limits one post, and loses its answer to another.
  const form = await ann.press('Write orders');
  const guessed = await form.submit({ 'Your orders': 'The Zyzzyva stirs.\nMaybe build a Scavenger Camp' });
  expect(guessed.text).toContain('may mean "build Scavenger Camp"');
  const [, again] = await Promise.all([guessed.press('Accept 1'), guessed.press('Accept 1')]);
  expect(again.text).toContain('it did nothing');
  expect((await again.press('Ready')).text).toContain('You are ready.');

  const message = ben.say('build Scavenger Camp\nask: may I tame a Quagga?', ben.dm);
  await ben.menu('File as orders', message);
  await (await ben.menu('File as orders', message)).press('Ready');
  expect((await cy.command('awaited')).text).toBe('Still to hear from Cinder.');
  const staleCheck = await cy.command('check');
  await staleCheck.press('Pass');
  const question = await (await referee.command('desk')).press('Answer a question', 'Quagga');
  await question.submit({ 'Your answer, or nothing to let it pass': 'Only a small Quagga.' });

  discord.fail(`POST /channels/${discord.channel.id}/messages`, { status: 429 });
  discord.fail(`POST /channels/${ann.dm.id}/messages`, { status: 500, saved: true });
  discord.fail(`POST /channels/${ben.dm.id}/messages`, { status: 500 });
  const draft = await referee.command('preview');
  expect(`${draft.files[0].data}`).toContain('Only a small Quagga.');
  discord.fail('/callback', { status: 500, saved: true });
  await Promise.all([draft.press('Publish Turn 2'), draft.press('Publish Turn 2')]);
  await delivered();
  expect((await staleCheck.press('Pass')).text).toContain('The game has moved on');

  // Turn 2: a war and a raid. The gateway drops with Cy's orders on their way, and Discord then repeats them.
  await (await writeOrders(ann, 'declare war on Brand for P2')).press('Ready');
  await (await ben.command('check')).press('Pass');
  const raidForm = await cy.command('orders');
  discord.gateway.drop(4000);
  const raid = await raidForm.submit({ 'Your orders': 'raid P1 with 1 Raiders\npillage Scavenger Camp in P1' });
  discord.gateway.dispatch('INTERACTION_CREATE', raid.interaction.payload);
  await raid.press('Ready');
  expect(discord.gateway).toMatchObject({ identifies: 1, resumes: 1 });
  expect((await publish(referee)).text).toBe('Published. It is now Turn 2: battle plans.');

  // The pause: all three are awaited, and the reminder pings only the two at war.
  const desk = await referee.command('desk');
  expect(desk.text).toContain('Cinder: awaited. This is a secret');
  await desk.press('Extend by a day');
  expect((await desk.press('Extend by a day')).text).toContain('it did nothing');
  await delivered();
  const before = discord.posts().length;
  clock.set(new Date(Date.parse((await campaign.look(SPECTATOR)).deadline.dueAt) - 3_600_000));
  await discord.until(() => discord.posts().length > before);
  await delivered();
  expect(
    discord
      .posts()
      .slice(before)
      .flatMap(({ pings }) => pings),
  ).toEqual([ann.id, ben.id]);
  expect(
    JSON.stringify(
      discord
        .posts()
        .slice(before)
        .map(({ content }) => content),
    ),
  ).not.toMatch(new RegExp(`Cinder|${cy.id}`));
  expect((await ben.command('awaited')).text).toBe('Still to hear from Ash and Brand.');
  expect((await ann.command('odds')).text).toMatch(/A guess.*The attackers win/s);
  await (await writeOrders(ann, 'attack P2 with 2 Warriors\nstance Charge at P2')).press('Ready');
  const leftOpen = await ben.command('orders');
  await publish(referee);
  expect((await leftOpen.submit({ 'Your orders': 'stance Flank' })).text).toMatch(/has moved on.*stance Flank/s);

  // Turn 3.
  for (const user of [ann, ben, cy]) await (await writeOrders(user, 'pass')).press('Ready');
  expect((await publish(referee)).text).toBe('Published. It is now Turn 4.');
  await delivered();

  // Every report arrived whole, once and in order. Cy was mentioned for each, and can fetch each.
  const reports = (await campaign.reports()).filter(({ publishedAt }) => publishedAt);
  expect(reports.map(({ title }) => title)).toEqual(['Turn 1', 'Turn 2', 'Turn 2: battle plans', 'Turn 3', 'Turn 4']);
  const readers = [
    [SPECTATOR, discord.posts().map(({ content }) => content)],
    [REFEREE, referee.inbox],
    [player('W1'), ann.inbox],
    [player('W2'), ben.inbox],
  ];
  for (const [viewer, received] of readers) {
    const seen = squeezed(received.map(withoutDeadline));
    const starts = [];
    for (const { index, title } of reports) {
      const { notices } = await campaign.report(viewer, { index });
      const owed = squeezed(postsOf('Dust Road', { title, notices }).map(({ content }) => content));
      starts.push(seen.indexOf(owed[0]));
      expect(seen.slice(starts.at(-1)).slice(0, owed.length), title).toEqual(owed);
      expect(seen.lastIndexOf(owed[0]), title).toBe(starts.at(-1));
    }
    expect(starts).toEqual(starts.toSorted((one, other) => one - other));
  }
  expect(cy.inbox).toEqual([]);
  const mentions = discord.posts().filter(({ content }) => content.includes('/report'));
  expect(mentions.map(({ pings }) => pings)).toEqual(reports.map(() => [cy.id]));
  expect((await cy.command('report', { turn: 'Turn 2: battle plans' })).text).toMatch(/raid P1 with 1 Raiders/i);
  const maps = discord.posts().flatMap(({ files }) => files.filter(({ name }) => name === 'map.png'));
  expect(maps.map(({ data }) => data.subarray(0, 4))).toEqual(reports.map(() => PNG));

  // Each order ran once, and every mishap was met.
  const [ash, brand] = (await campaign.look(REFEREE)).view.world.warlords;
  const built = ({ provinces }, type) =>
    provinces.flatMap(({ buildings }) => buildings).filter((each) => each.type === type);
  expect([built(ash, 'Scavenger Camp').length, built(brand, 'Scavenger Camp').length]).toEqual([1, 1]);
  const history = await campaign.history({ limit: 200 });
  expect(history.filter(({ text }) => text?.startsWith('raid P1'))).toHaveLength(1);
  expect(await campaign.topic(SPECTATOR, 'battle')).toHaveLength(2);
  expect(discord.traffic.filter(({ status }) => status === 500)).toHaveLength(3);
  expect(discord.traffic.some(({ status }) => status === 429)).toBe(true);

  // No secret reached anyone but its keeper and the referee.
  function seenBy(user) {
    const messages = [
      ...discord.channel.messages.filter(({ onlyFor = user }) => onlyFor === user),
      ...user.dm.messages,
    ];
    return JSON.stringify(messages.map(({ content, components }) => [content, components]));
  }
  expect(seenBy(ben)).toContain('Quagga');
  expect(seenBy(ann)).not.toMatch(/Quagga|raid P1 with/i);
  expect(seenBy(ben)).not.toMatch(/Zyzzyva|raid P1 with/i);
  expect(seenBy(cy)).not.toMatch(/Zyzzyva|Quagga/);
  expect(seenBy(discord.user('Lurker'))).not.toMatch(/Zyzzyva|Quagga|raid P1 with|ledger/i);
});
