import { beforeEach, describe, expect, test } from 'vitest';
import {
  file,
  filedBy,
  json,
  muster,
  order,
  refusal,
  startWastes,
  useScratchFolder,
  wastes,
} from '../../../test/support/command-line.ts';

useScratchFolder();
beforeEach(startWastes);

describe("one player's post", () => {
  test('a bad line is named by file and line, and costs only itself', async () => {
    const post = file('ash.txt', '\uFEFFOld Meg spat.\r\nbiuld wells\r\nBUILD A MARKET\r\n');
    const { out, err } = await wastes('orders', post, '--for', 'ash');
    expect(out).toMatch(/Story: Old Meg spat\.\n! Not understood: "biuld wells".*\nOK: build Marketplace in P1/);
    expect(err).toMatch(/^ash\.txt:2: "biuld wells": .*\nWaiting for Brand\.\n$/);
    expect(await filedBy('Ash')).toEqual(['build Marketplace in P1']);
  });

  test('check files nothing, and exits 1 for a fault', async () => {
    const before = await json('log');
    await wastes('check', '--for', 'Ash', '--text', 'build a market');
    const failed = await muster('check', 'Wastes', '--for', 'Ash', '--text', 'build a fortress');
    expect(failed).toMatchObject({ code: 1, out: expect.stringContaining('! Fails: build Fortress in P1') });
    expect(await json('log')).toEqual(before);
  });

  test('a proposal is shown, named before the turn, and accepted by a flag or a command', async () => {
    const guess = /"Maybe build Wells\.?" may mean "build Wells/;
    const { out, err } = await order('Ash', 'Maybe build Wells');
    expect([out, err]).toEqual([expect.stringMatching(guess), expect.stringContaining('Waiting for Ash and Brand')]);
    expect((await wastes('status')).out).toMatch(guess);
    expect((await wastes('preview')).err).toMatch(guess);
    await wastes('referee', 'accept Ash: build Wells');
    await order('Ash', 'Maybe train 1 Militia', '--accept');
    expect(await filedBy('Ash')).toEqual(['build Wells in P1', 'train 1 Militia']);
    await order('Brand', 'Maybe build Wells');
    expect((await wastes('resolve')).err).toMatch(/1 proposal is not accepted.*\n- Brand: /);
  });

  test('the forecast says what it leaves out', async () => {
    expect((await order('Ash', 'pass')).out).toMatch(/Next turn opens with: .*, not counting new land or battles/);
  });

  test('posts add up until one replaces them', async () => {
    await order('Ash', 'build a market');
    await order('dustqueen', 'train 1 militia');
    expect(await filedBy('Ash')).toHaveLength(2);
    await order('Ash', 'pass', '--replace');
    expect(await filedBy('Ash')).toEqual(['pass']);
  });

  test('an empty file is not taken for a pass', async () => {
    expect(await muster('orders', 'Wastes', file('a', '\n'), '--for', 'Ash')).toEqual(refusal('a is empty'));
  });

  test('a misspelt player or campaign gets a suggestion', async () => {
    expect(await muster('orders', 'Wastes', '--for', 'Brnd', '--text', 'pass')).toEqual(refusal('Did you mean Brand?'));
    expect(await muster('status', 'Wastse')).toEqual(refusal('Did you mean Wastes?'));
  });

  test('without --for, nobody is guessed', async () => {
    expect(await muster('orders', 'Wastes', file('a', 'build Wells'))).toEqual(refusal('say whose with --for'));
  });
});

describe('a thread', () => {
  const THREAD = `Re: Turn 1
Post by dustqueen » Tue Mar 03, 2026 8:14 pm
They say Brand will attack P1 before the year is out.
[spoiler=Orders]
[list]
[*]Build a Marketplace in P1
[*]train 1 militia
[/list]
[/spoiler]
Top

gearhead_77 — Yesterday at 21:02
[quote="dustqueen"]train 1 militia[/quote]
> build Wells
Ha. Build a Garage.
`;
  const STRANGER = `${THREAD}\nlurker — Today at 9:00\nbuild a market\n`;
  const paste = (text, ...more) => wastes('orders', file('thread.txt', text), ...more);

  test('is filed by author, and its faults carry the lines of the paste', async () => {
    const { err } = await paste(THREAD.replace('[/list]', '[*]biuld wells[/list]'));
    expect(await filedBy('Ash')).toEqual(['build Marketplace in P1', 'train 1 Militia']);
    expect(await filedBy('Brand')).toEqual(['build Garage in P2']);
    expect(err).toContain('thread.txt:8: "biuld wells"');
  });

  test('pasted again, it skips what is filed and replaces what was edited', async () => {
    await paste(THREAD);
    const { out, err } = await paste(
      THREAD.replace('a Garage.', 'a Market. (edited)').replace('Yesterday at', '03/03/2026'),
    );
    expect(out).toMatch(/Post 1, by dustqueen for Ash: filed already.*Post 2, by gearhead_77 for Brand: edited/s);
    expect(err).toContain('Filed 1 of 2 posts.');
    expect(await filedBy('Ash')).toHaveLength(2);
    expect(await filedBy('Brand')).toEqual(['build Marketplace in P2']);
  });

  test("last turn's posts are not filed again", async () => {
    await paste(THREAD);
    await wastes('resolve');
    expect((await paste(THREAD)).err).toContain('Filed 0 of 2 posts.');
  });

  test("a stranger's post is shown, and is filed only when it is assigned", async () => {
    const { out, err } = await paste(STRANGER);
    expect(out).toMatch(/Post 3, by lurker: not filed\n-+\nbuild a market/);
    expect(err).toContain('thread.txt:18: Post 3 is by lurker, who has no seat.');
    await paste(STRANGER, '--assign', '3=Brand');
    await paste(STRANGER, '--assign', '3=Brand');
    expect(await filedBy('Brand')).toEqual(['build Garage in P2', 'build Marketplace in P2']);
  });

  test('a fix and a setting aside are remembered', async () => {
    await paste(THREAD, '--fix', '1=train 1 militia', '--assign', '2=nobody');
    expect((await paste(THREAD)).out).toMatch(/Post 1.*filed already.*Post 2.*set aside already/s);
    expect([await filedBy('Ash'), await filedBy('Brand')]).toEqual([['train 1 Militia'], []]);
  });

  test.each([
    [['--accept-post', '1.2'], ['train 1 Militia'], []],
    [['--accept-post', '1'], ['build Marketplace in P1', 'train 1 Militia'], []],
    [['--accept'], ['build Marketplace in P1', 'train 1 Militia'], ['build Garage in P2']],
  ])('%j accepts proposals', async (flags, ash, brand) => {
    await paste('dustqueen — 21:00\nbiuld a market\ntrian 1 militia\ngearhead_77 — 21:02\nbiuld a garage', ...flags);
    const running = async (name) => (await filedBy(name)).filter(Boolean);
    expect([await running('Ash'), await running('Brand')]).toEqual([ash, brand]);
  });

  test('a post can be set aside, unless it is filed already', async () => {
    await paste(THREAD, '--assign', '2=nobody');
    expect(await filedBy('Brand')).toEqual([]);
    const again = (choice) => muster('orders', 'Wastes', file('thread.txt', THREAD), '--assign', choice);
    expect(await again('1=nobody')).toEqual(refusal('Post 1 is filed already'));
    expect(await again('9=Ash')).toEqual(refusal('the thread has 2 posts'));
  });
});

test('the list of those awaited, which a referee may pass on, names a raider apart', async () => {
  await wastes('referee', 'setting firstWarTurn 1\ngive Ash 1 Raiders');
  await order('Ash', 'raid P2 with 1 Raiders');
  await wastes('resolve');
  expect((await wastes('status')).out).toContain(
    'Waiting for Brand.\nAwaited in secret, so not to be named to the other players: Ash.',
  );
  expect((await json('status')).seats.map(({ awaitedInSecret }) => awaitedInSecret)).toEqual([true, undefined]);
});
