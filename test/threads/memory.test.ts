import { describe, expect, test } from 'vitest';
import { player, REFEREE } from '../../src/engine/people.ts';
import { splitThread } from '../../src/language/thread.ts';
import { forumPage, forumPosts } from '../support/forum-pages.ts';
import { newForumGame, ordersOnFile, paste, threadFile } from '../support/threads.ts';

const HOUR_MS = 3_600_000;
const phpbb = (author, when, text) => `Re: Turn 5\nPost by ${author} » ${when}\n${text}\nTop\n\n`;
const at = (minute) => `Tue Mar 03, 2026 8:${minute} pm`;
const EDIT_NOTE = 'Last edited by dustqueen on Tue Mar 03, 2026 9:00 pm, edited 1 time in total.';
const PAGE =
  phpbb('dustqueen', at(10), 'biuld Wells') +
  phpbb('gearhead_77', at(11), 'Build a Garage.') +
  phpbb('Old Lantern', at(12), 'Train 1 Militia.');
const CORRECTED = { Ash: ['build Wells'], Cinder: ['train 1 Militia'] };

const statuses = (posts) => posts.map(({ status }) => status);
const pasted = async (...args) => statuses(await paste(...args));

/** Ash's post is fixed, and Brand's is set aside. */
async function corrected() {
  const game = await newForumGame();
  const [ash, brand] = await game.campaign.readThread(PAGE);
  await paste(game.campaign, PAGE, { seats: { [brand.ref]: null }, changes: { [ash.ref]: { text: 'build Wells' } } });
  return game;
}

describe('a fix and a setting aside', () => {
  test('stand when the page is pasted again, in that turn and the next', async () => {
    const { campaign } = await corrected();
    expect(await paste(campaign, PAGE)).toMatchObject([
      { status: 'filed', text: 'build Wells', fixed: true },
      { status: 'aside' },
      { status: 'filed' },
    ]);
    expect(await ordersOnFile(campaign)).toEqual(CORRECTED);
    await campaign.resolve();
    expect(await pasted(campaign, PAGE)).toEqual(['earlier', 'aside', 'earlier']);
  });

  test('stand after an export and an import', async () => {
    const { campaigns, campaign } = await corrected();
    const copy = await campaigns.import(await campaign.export());
    expect(await pasted(copy, PAGE)).toEqual(['filed', 'aside', 'filed']);
  });

  test('outlast a rollback that takes the filings back', async () => {
    const { campaign } = await corrected();
    await campaign.resolve();
    await campaign.rollback({ reason: 'Wrong dice', to: { stage: 5, fromStart: true } });
    expect(await pasted(campaign, PAGE)).toEqual(['new', 'aside', 'new']);
    expect(await ordersOnFile(campaign)).toEqual(CORRECTED);
    expect(await pasted(campaign, PAGE)).toEqual(['filed', 'aside', 'filed']);
  });

  test('wait for their own turn after a rollback to an earlier one', async () => {
    const { campaign } = await corrected();
    await campaign.resolve();
    const grown = PAGE + phpbb('dustqueen', 'Fri Mar 06, 2026 8:00 pm', 'Train 1 Raiders.');
    await paste(campaign, grown);
    await campaign.rollback({ reason: 'Too soon' });
    const later = (await paste(campaign, grown)).at(-1);
    expect(later).toMatchObject({ status: 'unmatched', doubt: expect.stringContaining('Turn 6') });
    expect(await ordersOnFile(campaign)).toEqual(CORRECTED);
    await campaign.resolve();
    expect(await pasted(campaign, grown)).toEqual(['earlier', 'aside', 'earlier', 'new']);
    expect(await ordersOnFile(campaign)).toEqual({ Ash: ['train 1 Raiders'] });
  });

  test('are undone with the filing', async () => {
    const { campaign } = await corrected();
    await campaign.undo(REFEREE, { entry: (await campaign.nextUndo(REFEREE)).entry });
    expect(await campaign.readThread(PAGE)).toMatchObject([
      { status: 'new', text: 'biuld Wells' },
      { status: 'new' },
      { status: 'new' },
    ]);
  });

  test('give way to the referee, and to an edit', async () => {
    const { campaign } = await corrected();
    const edited = PAGE.replace('biuld Wells', `Build a Shrine.\n${EDIT_NOTE}`);
    const [, brand] = await campaign.readThread(edited);
    const [ash] = await paste(campaign, edited, { seats: { [brand.ref]: 'W2' } });
    expect(ash.warnings).toEqual([expect.stringContaining('since you fixed it')]);
    expect(await ordersOnFile(campaign)).toEqual({ ...CORRECTED, Ash: ['build Shrine'], Brand: ['build Garage'] });
  });
});

test('a fix is known from a client that sends only the seat, the key and the text', async () => {
  const { campaign } = await newForumGame();
  const [{ seat, key }] = await campaign.readThread(PAGE);
  await campaign.fileThread({ posts: [{ seat, key, text: 'build Wells' }] });
  expect((await campaign.readThread(PAGE))[0]).toMatchObject({ status: 'filed', fixed: true });
});

test("a player cannot pass a filing off as somebody else's post", async () => {
  const { campaign } = await newForumGame();
  const [{ key, text }] = await campaign.readThread(PAGE);
  await campaign.file(player('W2'), { post: { key, text } });
  expect((await campaign.readThread(PAGE))[0]).toMatchObject({ status: 'new', seat: 'W1' });
});

test('posts filed under bare keys, as storage format 1 has them, are known as text and as HTML, fixed or not', async () => {
  const { campaign } = await newForumGame();
  const posts = splitThread(PAGE, []).map(({ key, text }, place) => ({
    seat: `W${place + 1}`,
    key,
    text: text.replace('biuld', 'build'),
  }));
  await campaign.fileThread({ posts });
  const html = forumPage('phpBB 3', [
    ['dustqueen', 'biuld Wells'],
    ['gearhead_77', 'Build a Garage.'],
  ]);
  expect((await pasted(campaign, PAGE)).slice(1)).toEqual(['filed', 'filed']);
  expect((await pasted(campaign, html)).slice(1)).toEqual(['filed']);
  expect(await ordersOnFile(campaign)).toEqual({ ...CORRECTED, Brand: ['build Garage'] });
  await campaign.resolve();
  expect(await pasted(campaign, PAGE)).toEqual(['earlier', 'earlier', 'earlier']);
});

describe('one page as text and as HTML', () => {
  const html = forumPage('phpBB 3', [
    ['dustqueen', '<ol><li>Build Wells.</li><li><s>Make Fuel.</s></li></ol>'],
    ['gearhead_77', 'Build a Garage.'],
  ]);
  const text =
    phpbb('dustqueen', at(10), 'Build Wells.\nMake Fuel.') +
    phpbb('gearhead_77', at(11), 'Build a Garage.\nRust never sleeps.');
  const ORDERS = { Ash: ['build Wells'], Brand: ['build Garage'] };

  test('text after HTML files nothing', async () => {
    const { campaign } = await newForumGame();
    await paste(campaign, text, { html });
    expect(await pasted(campaign, text)).toEqual(['filed', 'filed']);
    expect(await ordersOnFile(campaign)).toEqual(ORDERS);
  });

  test('HTML after text replaces only a post whose strike-out the text hid', async () => {
    const { campaign } = await newForumGame();
    await paste(campaign, text);
    expect(await pasted(campaign, html)).toEqual(['edited', 'filed']);
    expect(await ordersOnFile(campaign)).toEqual(ORDERS);
  });

  const run = 'dustqueen — 03/03/2026 20:10\nBuild Wells.\nMake Fuel.';
  const messages = forumPosts('Discord', [
    ['dustqueen', 'Build Wells.'],
    ['dustqueen', 'Make Fuel.'],
  ]);
  test.each([
    [run, messages],
    [messages, run],
  ])("Discord's run of messages is the same whole or in parts", async (first, second) => {
    const { campaign } = await newForumGame();
    await paste(campaign, first);
    expect(new Set(await pasted(campaign, second))).toEqual(new Set(['filed']));
  });
});

test('a selection that starts or ends inside a filed post takes nothing from it', async () => {
  const { campaign } = await newForumGame();
  const page =
    phpbb('dustqueen', at(10), 'Build Wells.\nMake Fuel.') +
    phpbb('gearhead_77', at(11), 'Build a Garage.\nTrain 1 Militia.');
  await paste(campaign, page);
  expect(await pasted(campaign, page.slice(page.indexOf('Make'), page.indexOf('Train')))).toEqual(['filed', 'filed']);
});

test('an old copy of the page does not undo an edit', async () => {
  const { campaign } = await newForumGame();
  await paste(campaign, PAGE);
  await paste(campaign, PAGE.replace('biuld Wells', `Build a Shrine.\n${EDIT_NOTE}`));
  expect(await pasted(campaign, PAGE)).toEqual(['filed', 'filed', 'filed']);
});

test('an edit keeps what was accepted in the post', async () => {
  const { campaign } = await newForumGame();
  const [{ ref, check }] = await campaign.readThread(PAGE);
  const amendments = [{ type: 'replace', part: check.lines[0].part, orders: ['build Wells'] }];
  await paste(campaign, PAGE, { changes: { [ref]: { amendments } } });
  await paste(campaign, PAGE.replace('biuld Wells', '$&\nTrain 1 Militia.'));
  expect((await ordersOnFile(campaign)).Ash).toEqual(['build Wells', 'train 1 Militia']);
});

test('a post that was never filed, above one from last turn, is asked about', async () => {
  const { campaign } = await newForumGame();
  await paste(campaign, phpbb('Old Lantern', at(12), 'Train 1 Militia.'));
  await campaign.resolve();
  const [, brand] = await campaign.readThread(PAGE);
  expect(brand).toMatchObject({ status: 'unmatched', doubt: expect.stringContaining('above a post from Turn 5') });
});

describe('under "5 minutes ago"', () => {
  const ash = (when, text) => phpbb('dustqueen', when, text);

  test.each([
    ['it has only grown older', ash('7 minutes ago', 'Build Wells.'), ['build Wells']],
    ['it has gained its date', ash(at(10), 'Build Wells.'), ['build Wells']],
    ['an edit replaces it', ash('7 minutes ago', 'Build a Shrine.'), ['build Shrine']],
    ['an edit replaces it under a date', ash(at(10), `Build a Shrine.\n${EDIT_NOTE}`), ['build Shrine']],
    ['a younger post adds to it', ash('1 minute ago', 'Build a Shrine.'), ['build Wells', 'build Shrine']],
    [
      'a post beside it adds to it',
      ash('9 minutes ago', 'Build Wells.') + ash('6 minutes ago', 'Build a Shrine.'),
      ['build Wells', 'build Shrine'],
    ],
  ])('%s', async (_, again, orders) => {
    const { campaign } = await newForumGame();
    await paste(campaign, ash('5 minutes ago', 'Build Wells.'));
    await paste(campaign, again);
    expect(await ordersOnFile(campaign)).toEqual({ Ash: orders });
  });

  test('an edit is known by its place among the other posts', async () => {
    const { campaign } = await newForumGame();
    const page = threadFile('cases/reddit.txt');
    await paste(campaign, page);
    expect(await pasted(campaign, page.replace('Build a Garage', 'Make Fuel'))).toEqual(['filed', 'edited', 'filed']);
  });

  test('where an edit cannot be told from a new post, the referee is asked, and may keep both', async () => {
    const { campaign } = await newForumGame();
    await paste(campaign, ash('5 minutes ago', 'Build Wells.'));
    const again = ash(at(10), 'Build a Shrine.');
    const [{ ref, doubt }] = await paste(campaign, again);
    expect(doubt).toContain('may be an edit of "Build Wells."');
    await paste(campaign, again, { changes: { [ref]: { separate: true } } });
    expect(await ordersOnFile(campaign)).toEqual({ Ash: ['build Wells', 'build Shrine'] });
  });

  test('the same words, days later, are a new post', async () => {
    let now = Date.parse('2026-03-03T20:00:00Z');
    const { campaign } = await newForumGame({ now: () => new Date(now) });
    await paste(campaign, ash('5 minutes ago', 'Train 1 Militia.'));
    await campaign.resolve();
    now += 72 * HOUR_MS;
    expect(await pasted(campaign, ash('3 days ago', 'Train 1 Militia.'))).toEqual(['earlier']);
    expect(await pasted(campaign, ash('2 hours ago', 'Train 1 Militia.'))).toEqual(['new']);
  });
});
