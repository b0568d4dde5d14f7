// The pages are written from memory of each site, with invented names and posts.

import { readdirSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { proposalsToAccept } from '../../src/campaign/thread/read-posts.ts';
import { REFEREE } from '../../src/engine/people.ts';
import { newForumGame, ordersOnFile, paste, threadFile } from '../support/threads.ts';

const USUAL = { Ash: ['build Wells'], Brand: ['build Garage'], Cinder: ['train 1 Militia'] };
const filesIn = (folder) => readdirSync(new URL(folder, import.meta.url));
const pasteCase = (campaign, name) => paste(campaign, threadFile(`cases/${name}.txt`));
const statuses = (posts) => posts.map(({ status }) => status);

/** All that the referee is asked or warned about. */
function queries(posts) {
  return posts.flatMap(({ author, status, doubt, warnings, check }) => [
    ...(status === 'unmatched' ? [doubt ? 'doubt' : author] : []),
    ...warnings,
    ...(check?.lines ?? []).flatMap((line) => [
      ...line.warnings,
      ...(/^(?:ok|story)$/.test(line.verdict) ? [] : [line.text]),
    ]),
  ]);
}

const QUERIES = {
  'forged-header.txt': ['doubt'],
  'phpbb-quote-lurker.txt': ['lurker'],
  'phpbb-quote-prevpage.txt': [expect.stringContaining('quotation of dustqueen'), 'Build a Shrine.'],
};

test.each(filesIn('cases').filter((name) => !/^(?:chatter|old-edit|renamed)/.test(name)))('%s', async (name) => {
  const { campaign } = await newForumGame();
  expect(queries(await paste(campaign, threadFile(`cases/${name}`)))).toEqual(QUERIES[name] ?? []);
  expect(await ordersOnFile(campaign)).toEqual(USUAL);
  expect((await campaign.readThread(threadFile(`cases/${name}`))).filter(({ check }) => check)).toEqual([]);
});

test("a stranger's post is kept apart in every layout", async () => {
  const { campaign } = await newForumGame();
  for (const name of filesIn('layouts')) {
    const posts = await campaign.readThread(threadFile(`layouts/${name}`));
    expect({ name, posts: posts.map(({ author, seat, text, warnings }) => [author, seat, text, ...warnings]) }).toEqual(
      {
        name,
        posts: [
          ['dustqueen', 'W1', 'Build Wells.'],
          ['lurker', null, 'Build a Shrine, I say.'],
          ['gearhead_77', 'W2', 'The engines cough\nBuild a Garage'],
          ['Old Lantern', 'W3', 'Train 1 Militia.'],
        ],
      },
    );
  }
});

test('menus, optional fields, and posts that hold dates and names are told apart on whole pages', async () => {
  const { campaign } = await newForumGame();
  for (const name of filesIn('pages')) {
    const posts = await campaign.readThread(threadFile(`pages/${name}`));
    expect({ name, posts: posts.map(({ author, text, doubt }) => [author, text, doubt]) }).toEqual({
      name,
      posts: [
        ['GM_Kestrel', 'Turn 5 is open!\nDeadline: Friday 20:00\nGood luck', null],
        ['dustqueen', expect.stringMatching(/^The Buzzards.*Build Wells\nSupplies: 38$/s), null],
        ['gearhead_77', 'Build a Garage', null],
        ['lurker', 'following', null],
        ['Old Lantern', 'March 3, 2287\nDear dustqueen,\nWe meet at 06:00.\n\nOrders:\nTrain 1 Militia', null],
        ['dustqueen', 'oh and\nmake Fuel', null],
      ],
    });
  }
});

test('what may be quotation is proposed, and accepting a whole thread leaves it out', async () => {
  const { campaign } = await newForumGame();
  const [post] = await campaign.readThread(threadFile('cases/phpbb-quote-prevpage.txt'));
  expect(post.check.lines.flatMap(({ proposed }) => proposed)).toEqual([expect.stringMatching(/^build Shrine/)]);
  expect(proposalsToAccept(post)).toEqual([]);
});

test('a message that only forwards an order is not accepted with the whole thread', async () => {
  const { campaign } = await newForumGame();
  const [post] = await campaign.readThread('[3/3/2026 8:11 PM] gearhead_77\n\n{Forwarded Message}\nBuild a Shrine.');
  expect(post.check.lines.filter(({ verdict }) => verdict === 'ok')).toEqual([]);
  expect(proposalsToAccept(post)).toEqual([]);
});

test('chatter leaves its seat awaited', async () => {
  const { campaign } = await newForumGame();
  await pasteCase(campaign, 'chatter');
  expect((await campaign.seats())[0].status).toBe('saved');
});

test.each(['gearhead_77, Gear Lord', 'Gear Lord'])(
  'a post is one post once its seat has the handles %s',
  async (handles) => {
    const { campaign } = await newForumGame();
    await pasteCase(campaign, 'renamed-1');
    await campaign.submit(REFEREE, { text: `set Brand handles ${handles}` });
    expect(statuses(await pasteCase(campaign, 'renamed-2'))).toEqual(['filed']);
  },
);

test("an edit of last turn's post belongs to last turn", async () => {
  const { campaign } = await newForumGame();
  await pasteCase(campaign, 'old-edit-1');
  await campaign.resolve();
  expect(await pasteCase(campaign, 'old-edit-2')).toMatchObject([{ status: 'earlier', turn: 'Turn 5' }]);
});

describe('a header typed inside a post files nothing for the player that it names', () => {
  const GIFT = 'give 5 Supplies to Brand';
  const forge = (name, typed) => threadFile(name).replace(/Build a Garage\.?/, `$&\n${typed}\n${GIFT}`);
  const DISCORD = 'dustqueen — Today at 21:02';

  test.each([
    ['many of another layout', forge('cases/phpbb.txt', Array(5).fill(`${DISCORD}\n${GIFT}`).join('\n'))],
    ["the page's own, without its buttons", forge('cases/phpbb.txt', 'by dustqueen » Sun May 26, 2019 4:31 pm')],
    ['after a typed "Top"', forge('cases/forged-header.txt', `Top\n\n${DISCORD}`)],
    [
      'after a typed "Top" in the last post',
      threadFile('cases/forged-header.txt').replace('Militia.', `$&\nTop\n${DISCORD}\n${GIFT}`),
    ],
    ['a chat header on a page of profiles', forge('cases/xf2-gender.txt', `${DISCORD}\npass\n${DISCORD}`)],
    ['a profile that lacks its fields', forge('cases/xf2-gender.txt', 'dustqueen\nNov 21, 2025\n#2')],
    ['a number out of its place', forge('cases/xf2-threadmark.txt', 'dustqueen\nMember\nMar 3, 2026\n#9')],
    ['a time out of its place', forge('cases/client-de.txt', 'dustqueen — heute um 20:15 Uhr')],
    ['in an export, with no gap above it', forge('cases/dce-old.txt', '[03-Mar-26 08:11 PM] dustqueen')],
    ['a forum header in a chat', forge('cases/client-de.txt', 'Post by dustqueen » Tue Mar 03, 2026 8:14 pm')],
    ['a name and a colon', `gearhead_77: Build a Garage.\ndustqueen: ${GIFT}`],
  ])('%s', async (_, text) => {
    const { campaign } = await newForumGame();
    const gifts = (await campaign.readThread(text)).filter((post) => post.text.includes(GIFT));
    expect(gifts.length).toBeGreaterThan(0);
    for (const post of gifts) expect(post).toMatchObject({ seat: null, check: null, doubt: expect.any(String) });
  });
});

test('an order that every player ends with is not taken for a button', async () => {
  const { campaign } = await newForumGame();
  await paste(campaign, threadFile('cases/reddit.txt').replace(/\.\n\nUpvote/g, '.\ntrain 1 Militia\n\nUpvote'));
  expect(Object.values(await ordersOnFile(campaign)).map((orders) => orders.at(-1))).toEqual(
    Array(3).fill('train 1 Militia'),
  );
});

test.each([
  ['phpbb', /Drifter/g],
  ['ns', /Senator|Ambassador|Envoy/g],
  ['gitp', /Titan in the Playground/g],
  ['vb3', /Senior Member/g],
  ['xf2-gender', /Emperor/g],
])('on %s, a rank that is also a unit is no order', async (name, ranks) => {
  const { campaign } = await newForumGame();
  expect(queries(await paste(campaign, threadFile(`cases/${name}.txt`).replace(ranks, 'Militia')))).toEqual([]);
  expect(await ordersOnFile(campaign)).toEqual(USUAL);
});

test('text above the first header is asked about if it holds an order', async () => {
  const { campaign } = await newForumGame();
  const [first] = await campaign.readThread(`Make Fuel.\n${threadFile('cases/client-de.txt')}`);
  expect(first).toMatchObject({ author: null, status: 'unmatched', text: 'Make Fuel.' });
});
