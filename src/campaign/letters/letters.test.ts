import { expect, test } from 'vitest';
import { newWager, openCampaigns } from '../../../test/support/campaigns.ts';
import { ASH, BRAND, CINDER, SETUP, timedGame } from '../../../test/support/timed.ts';
import { player, REFEREE } from '../../engine/people.ts';
import { RULESETS } from '../../rulesets/index.ts';

const script = `${SETUP}\n  start\n  give Ash 9 Scrap\n  give Brand 9 Fuel`;
const newGame = () => timedGame({}, { script });
const textsOf = async (campaign, reader) => (await campaign.letters.list(reader)).map(({ text }) => text);
const unread = async (campaign, ...readers) =>
  Promise.all(readers.map(async (reader) => (await campaign.look(reader)).letters.unread));

test('a letter reaches those to whom it is written, and the referee can read it', async () => {
  const { campaign } = await newGame();
  const { conversation } = await campaign.letters.send(ASH, { to: 'Brand', text: 'Peace?' });
  await campaign.letters.send(BRAND, { to: ['W1'], text: 'Perhaps.' });
  await campaign.letters.send(CINDER, { to: 'everyone', text: 'Back on Friday', inCharacter: false });
  expect(await textsOf(campaign, CINDER)).toEqual(['Back on Friday']);
  expect(await textsOf(campaign, REFEREE)).toEqual(['Peace?', 'Perhaps.', 'Back on Friday']);
  expect(await campaign.letters.list(CINDER, { conversation })).toEqual([]);
  expect((await campaign.letters.mailbox(BRAND)).conversations).toMatchObject([
    { latest: { to: 'everyone', inCharacter: false }, unread: 1 },
    { latest: { text: 'Perhaps.', conversation }, unread: 1 },
  ]);
  expect(await unread(campaign, ASH, BRAND, CINDER, REFEREE)).toEqual([2, 2, 0, 1]);

  await campaign.letters.markRead({ ...ASH, byReferee: true }, conversation, 9);
  await campaign.letters.markRead(BRAND, conversation, 2);
  expect(await unread(campaign, ASH, BRAND)).toEqual([2, 1]);
});

test('a letter goes to the Discord channels of its readers alone, as text', async () => {
  const { campaign, connect, heard } = await newGame();
  await connect();
  await campaign.letters.send(ASH, { to: 'Brand', text: '@everyone **Peace**?' });
  const { brand, ...others } = await heard();
  expect(others).toEqual({});
  expect(brand).toEqual([expect.stringMatching(/A letter from Ash.*Peace/s)]);
  expect(brand[0]).not.toMatch(/@everyone|\*\*Peace/);
  await campaign.letters.send(ASH, { to: 'everyone', text: 'Hello' });
  expect(Object.keys(await heard()).sort()).toEqual(['brand', 'cinder', 'referee']);
});

test('a letter does not stale a draft, and outlasts an undo, a rollback and an export', async () => {
  const { campaign, campaigns } = await newGame();
  const { basis } = await campaign.preview();
  await campaign.letters.send(ASH, { to: 'Brand', text: 'Peace?' });
  await campaign.notebook.put({ text: 'Ash is bluffing', seat: 'W1', due: 4 });
  await campaign.resolve({ basis });
  await campaign.file(BRAND, { post: { text: 'letter to Ash: No.' } });
  await campaign.undo(REFEREE, { entry: (await campaign.nextUndo(REFEREE)).entry });
  await campaign.rollback({ reason: 'A test' });

  const exported = await campaign.export();
  const copy = await campaigns.import(exported);
  expect(await textsOf(copy, ASH)).toEqual(['Peace?', 'No.']);
  expect(await copy.letters.mailbox(BRAND)).toEqual(await campaign.letters.mailbox(BRAND));
  expect(await copy.notebook.notes()).toMatchObject([{ text: 'Ash is bluffing', due: 4 }]);
  expect(await copy.export()).toBe(exported);
});

test('a letter in a post is sent once, however the post comes again', async () => {
  const { campaign, file } = await newGame();
  const text = 'letter to Brand: Agreed.\nbuild Wells';
  const thread = `Ash — Today at 9:15 PM\n[b]Letter to Brand:[/b] agreed\n`;
  const [{ seat, key, text: pasted }] = await campaign.readThread(thread);
  await campaign.check('W1', { text });
  expect(await textsOf(campaign, BRAND)).toEqual([]);

  await Promise.all([file(ASH, text, { key: 'web', ready: false }), file(ASH, text, { key: 'web' })]);
  await file(ASH, `train 1 Militia\n${text}\n${text}`, { key: 'web' });
  await campaign.submit(ASH, { text });
  await campaign.fileThread({ posts: [{ seat, key, text: pasted }] });
  await campaign.resolve();
  await campaign.rollback({ reason: 'A test' });
  await file(ASH, text, { replace: true });
  expect(await textsOf(campaign, BRAND)).toEqual(['Agreed.']);

  await campaign.resolve();
  await file(ASH, text, { key: 'web' });
  expect(await textsOf(campaign, BRAND), 'the same words in a later turn are a new letter').toHaveLength(2);
});

test("a post's letter whose words are changed goes as a correction, and a different one as itself", async () => {
  const { campaign, connect, file, heard } = await newGame();
  const [first, second] = [5, 6].map((count) => `I will send ${count} Scrap at dawn.`);
  const save = (...texts) => file(ASH, texts.map((text) => `letter to Brand: ${text}`).join('\n'), { key: 'web' });
  await save(first);
  await connect();
  await save(second);
  expect((await heard()).brand).toEqual([expect.stringContaining('A corrected letter from Ash')]);
  await save(second, 'I will send 6 Fuel at dawn.');
  await save('Cinder is next.');
  expect((await campaign.letters.list(BRAND)).map(({ corrects }) => corrects)).toEqual([
    undefined,
    first,
    undefined,
    undefined,
  ]);
});

test('a third player sees no sign of a letter, whether it is sent alone or in a post', async () => {
  const { campaign, file } = await newGame();
  const seen = async () => [
    await campaign.look(CINDER),
    await campaign.letters.mailbox(CINDER),
    await campaign.feed(CINDER),
  ];
  const before = await seen();
  await file(ASH, 'letter to Brand: Cinder is next.');
  await campaign.letters.send(BRAND, { to: 'Ash', text: 'Agreed.', offer: 'in secret: alliance' });
  expect(await seen()).toEqual(before);
});

test("a forum post's letter is not sent again in a later turn", async () => {
  const { campaign } = await newGame();
  const [{ seat, key, text }] = await campaign.readThread('Ash — Today at 9:15 PM\nletter to Brand: Agreed.\n');
  await campaign.fileThread({ posts: [{ seat, key, text }] });
  await campaign.resolve();
  await campaign.fileThread({ posts: [{ seat, key, text }] });
  expect(await campaign.letters.list(BRAND)).toMatchObject([{ from: { name: 'Ash' }, byReferee: true }]);
});

test('an attached offer is filed, accepted from the letter and settled with the turn', async () => {
  const { campaign } = await newGame();
  const offers = async () => (await campaign.letters.list(BRAND)).flatMap((letter) => letter.offers);
  const fuel = async () => (await campaign.look(REFEREE)).view.world.warlords[0].stock.Fuel ?? 0;
  const before = await fuel();
  await campaign.letters.send(ASH, { to: 'Brand', text: 'A fair price.', offer: '3 Scrap for 2 Fuel' });
  expect(await offers()).toEqual([{ terms: 'A trade: Ash gives 3 Scrap, and Brand gives 2 Fuel.', status: 'open' }]);
  await expect(campaign.letters.accept(ASH, { letter: 1 })).rejects.toThrow('offers you nothing');

  await campaign.letters.accept(BRAND, { letter: 1 });
  await campaign.letters.accept(BRAND, { letter: 1 });
  expect(await offers()).toMatchObject([{ status: 'accepted' }]);
  expect((await campaign.seats()).map(({ status }) => status)).toEqual(['saved', 'saved', 'missing']);
  await campaign.resolve();
  expect(await fuel()).toBe(before + 2);
  expect(await offers()).toMatchObject([{ status: 'closed' }]);
  await expect(campaign.letters.accept(BRAND, { letter: 1 })).rejects.toThrow('no longer open');
});

test('an attached treaty is signed from the letter, in a later turn too, and only on its own terms', async () => {
  const { campaign, file } = await newGame();
  await campaign.letters.send(ASH, { to: 'Brand', text: 'Or this.', offer: 'I pay 1 Scrap now' });
  await campaign.letters.send(CINDER, { to: 'Brand', text: 'Between us.', offer: 'in secret: peace for 5 turns' });
  await campaign.resolve();
  await file(ASH, 'withdraw proposal to Brand');
  await expect(campaign.letters.accept(BRAND, { letter: 1 })).rejects.toThrow('no longer open');
  await campaign.letters.accept(BRAND, { letter: 2 });
  expect((await campaign.letters.list(BRAND))[1].offers).toEqual([
    { terms: 'A secret treaty: peace for 5 turns.', status: 'accepted' },
  ]);
  await campaign.resolve();
  expect((await campaign.look(REFEREE)).view.world.treaties).toMatchObject([
    { secret: true, terms: [{ kind: 'peace' }] },
  ]);
});

test("an offer goes with its post's letter to that player alone", async () => {
  const { campaign, file } = await newGame();
  await file(
    ASH,
    'trade 3 Scrap to Brand for 2 Fuel\nletter to Cinder: Hello\nletter to Brand and Cinder: Hi\nletter to Brand: Well?',
  );
  expect((await campaign.letters.list(ASH)).map(({ offers }) => offers.length)).toEqual([0, 0, 1]);
});

test.each([
  [{ to: 'Brend' }, 'to', 'Did you mean Brand?'],
  [{ to: [] }, 'to', 'Say who'],
  [{ to: ['W9'] }, 'to', 'no seat "W9"'],
  [{ text: ' \u200b\n' }, 'text', 'empty'],
  [{ text: 'x'.repeat(4001) }, 'text', '4,001 characters'],
  [{ offer: 'declare war on Brand for P2' }, 'offer', 'Attach one offer to Brand'],
  [{ offer: '3 Scarp for 2 Fuel' }, 'offer', 'Did you mean Scrap'],
  [{ offer: '99 Scrap for 2 Fuel' }, 'offer', '99 Scrap'],
  [{ offer: 'trade 3 Scrap to Cinder for 2 Fuel' }, 'offer', 'Attach one offer to Brand'],
  [{ offer: '3 Scrap for 2 Fuel', to: 'everyone' }, 'offer', 'to one player'],
])('%#: a fault names its field, and nothing is sent or filed', async (fields, field, message) => {
  const { campaign } = await newGame();
  const { version } = await campaign.look(REFEREE);
  const refusal = await campaign.letters.send(ASH, { to: 'Brand', text: 'Hello', ...fields }).catch((error) => error);
  expect([refusal.field, refusal.message]).toEqual([field, expect.stringContaining(message)]);
  expect((await campaign.look(REFEREE)).version).toBe(version);
});

test('a player may send 60 letters an hour, and a retry is not one of them', async () => {
  const { campaign, clock, file } = await newGame();
  const send = (key) => campaign.letters.send(ASH, { to: 'Brand', text: 'Hello', key });
  await file(ASH, Array.from({ length: 30 }, (_, index) => `letter to Brand: ${index}`).join('\n'));
  clock.pass(600);
  for (let count = 0; count < 30; count++) await send(`${count}`);
  await send('0');
  await expect(send('new')).rejects.toThrow('Wait 50 minutes');
  await file(ASH, 'letter to Brand: 0\nbuild Wells');
  clock.pass(3000);
  await send('new');
  expect((await campaign.look(BRAND)).letters.count).toBe(61);
});

test('whoever takes the place of a seat that was undone does not get its letters', async () => {
  const { campaign } = await newWager('live');
  await campaign.submit(REFEREE, { text: 'seat Cy' });
  await campaign.letters.send(player('s1'), { to: 'Cy', text: 'Between us' });
  await campaign.undo(REFEREE);
  await campaign.submit(REFEREE, { text: 'seat Di' });
  expect(await textsOf(campaign, player('s3'))).toEqual([]);
  expect(await textsOf(campaign, player('s1'))).toEqual(['Between us']);
});

test.each(['mass-combat', 'annulus'])('in %s a letter is typed among commands', async (rules) => {
  const campaign = await (await openCampaigns({ rulesets: RULESETS })).create({ name: 'Table', rules });
  await campaign.submit(REFEREE, { text: 'add player Mara\nadd player Tobin\nletter to everyone: Welcome' });
  const [mara, tobin] = (await campaign.seats()).map(({ id }) => player(id));
  await expect(campaign.submit(mara, { text: 'letter to Tobin: Lost\nnonsense' })).rejects.toThrow('Line 2');
  await campaign.submit(mara, { text: 'letter to Tobin: Flank them' });
  expect(await textsOf(campaign, tobin)).toEqual(['Welcome', 'Flank them']);
  expect(JSON.stringify(await campaign.history())).not.toContain('Flank');
});

test('a reminder falls due on its turn, until it is done', async () => {
  const { campaign, connect, heard } = await newGame();
  const due = async () => (await campaign.look(REFEREE)).reminders;
  const note = await campaign.notebook.put({ text: 'The plague begins', due: 2 });
  await expect(campaign.notebook.put({ text: 'Late', due: 0 })).rejects.toMatchObject({ field: 'due' });
  expect(await due()).toBe(0);
  await connect();
  await campaign.resolve();
  await campaign.resolve();
  const channels = Object.entries(await heard());
  expect(
    channels.flatMap(([name, posts]) => posts.filter((post) => post.includes('plague begins')).map(() => name)),
  ).toEqual(['referee']);
  expect(await due()).toBe(1);
  await campaign.notebook.put({ ...note, done: true });
  expect(await due()).toBe(0);
});
