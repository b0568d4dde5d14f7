import { readdirSync, readFileSync } from 'node:fs';
import { beforeEach, describe, expect, test } from 'vitest';
import {
  file,
  filedBy,
  json,
  muster,
  order,
  refusal,
  scratch,
  startWastes,
  useScratchFolder,
  wastes,
} from '../../../test/support/command-line.ts';

useScratchFolder();
beforeEach(startWastes);

/** Plays on until the next resolve would find Ash a province, which takes a die. */
async function reachADie() {
  await order('Ash', 'policy Organize Explorers');
  for (let turn = 1; turn < 10 && (await json('die')).length === 0; turn++) await wastes('resolve');
  expect(await json('die')).toHaveLength(1);
}

describe('resolving', () => {
  test('a preview changes nothing, and shows what is then published', async () => {
    await reachADie();
    const before = await json('status');
    const draft = await wastes('preview', '--for', 'Ash');
    expect(await json('status')).toEqual(before);
    await wastes('resolve');
    const body = ({ out }) => out.split('\n').slice(2).join('\n');
    expect(body(await wastes('report', '--for', 'Ash'))).toBe(body(draft));
  });

  test('it prints the public report alone, and names the absent', async () => {
    await order('Ash', 'ask: I bribe their mechanics');
    const { out, err } = await wastes('resolve');
    expect(out).toBe((await wastes('report')).out);
    expect(out).not.toContain('bribe');
    expect(err).toContain('No orders from Brand.');
    expect((await wastes('report', '--for', 'referee')).out).toContain('I bribe their mechanics');
  });

  test('an unanswered request is listed and warned of, until it is answered', async () => {
    await order('Ash', 'ask: I bribe their mechanics');
    const question = 'Ash asks: I bribe their mechanics (Ash question 1, from turn 1)';
    expect((await wastes('status')).out).toContain(question);
    expect((await wastes('preview')).err).toContain(question);
    const { err } = await wastes('resolve');
    expect(err.split('\n').slice(0, 2)).toEqual([expect.stringContaining('1 question is unanswered'), `- ${question}`]);
    expect((await json('status')).unanswered).toEqual([question]);

    await wastes('referee', 'answer Ash: They refuse.');
    expect((await wastes('status')).out).not.toContain('ruling');
    expect((await wastes('resolve')).err).not.toContain('unanswered');
  });

  test("a turn opened by a referee's command prints no player's report either", async () => {
    expect((await wastes('referee', 'resolve')).out).toBe((await wastes('report')).out);
  });

  test('the wrong number of dice changes nothing', async () => {
    expect(await muster('resolve', 'Wastes', '--dice', '3')).toEqual(refusal('Too many dice'));
    expect((await json('status')).stage.number).toBe(1);
  });

  test('a die can be overruled by number, and given back by address', async () => {
    await reachADie();
    const [die] = await json('die');
    const other = (die.value % 6) + 1;
    expect(await muster('die', 'Wastes', '1', '7')).toEqual(refusal('cannot show 7'));
    expect(await muster('die', 'Wastes', '2', '1')).toEqual(refusal('This turn rolls 1 die.'));
    await wastes('die', '1', `${other}`);
    expect(await json('die', die.address, 'chance')).toEqual([die]);
    await wastes('die', '1', `${other}`);
    expect((await json('resolve')).rolls).toMatchObject([{ value: other, source: 'overruled' }]);
  });
});

describe('reports', () => {
  test('an earlier one is chosen by turn or by number', async () => {
    const first = await wastes('report', '--for', 'Ash');
    await wastes('resolve');
    expect(await wastes('report', '--for', 'Ash', '--turn', '1')).toEqual(first);
    expect(await wastes('report', '--for', 'Ash', '--number', '1')).toEqual(first);
    expect((await wastes('report', '--list')).out).toMatch(/1 +Turn 1 .*\n +2 +Turn 2 /);
    expect(await muster('report', 'Wastes', '--turn', '9')).toEqual(refusal('The latest is "Turn 2"'));
  });

  test('--so-far holds what was told since the last one', async () => {
    await wastes('referee', 'give Ash 2 Veterans');
    expect((await wastes('report', '--for', 'Ash')).out).not.toContain('Veterans');
    expect((await wastes('report', '--for', 'Ash', '--so-far')).out).toMatch(/^Turn 1, so far.*2 Veterans/s);
  });

  test('a long one is cut into posts that fit', async () => {
    const { out } = await wastes('report', '--for', 'Ash', '--format', 'xenforo', '--post-size', '500');
    const posts = out.trimEnd().split(/\n\n-+8<.*\n\n/);
    expect(posts.length).toBeGreaterThan(1);
    expect(posts.filter((post) => post.length > 500)).toEqual([]);
  });

  test('--out gives each reader a file of their own, inside the folder', async () => {
    await wastes('referee', 'add warlord Ça/va, Buzzards, Builder, Scablands');
    await wastes('resolve');
    await wastes('report', '--out', scratch('out'), '--format', 'markdown');
    const names = ['ash', 'brand', 'public', 'referee', 'ça-va'].map((name) => `turn-2-${name}.md`);
    expect(readdirSync(scratch('out')).sort()).toEqual(names);
    const { out } = await wastes('report', '--for', 'Brand', '--format', 'markdown');
    expect(readFileSync(scratch('out/turn-2-brand.md'), 'utf8')).toBe(out);
  });

  test('a ledger opens in a spreadsheet', async () => {
    expect((await wastes('report', '--for', 'Ash', '--csv', 'ledgers')).out).toMatch(/,Supplies,Closing,,6\r\n/);
  });

  test("a game's rulebook needs no campaign", async () => {
    expect(await muster('rulebook')).toMatchObject({ code: 0, out: expect.stringContaining('Scavenger Camp') });
  });
});

describe('putting things right', () => {
  test('a bad line in a file of commands is named, and none takes effect', async () => {
    const before = await json('status');
    const commands = file('fix.txt', '# gifts\r\ngive Ash 2 Veterans\r\ngive Zed 1 Militia\r\n');
    expect(await muster('referee', 'Wastes', '--file', commands)).toEqual(refusal('fix.txt:3: '));
    expect(await json('status')).toEqual(before);
  });

  test('an undo restores the game, and the log keeps both with their reasons', async () => {
    const before = await json('status');
    await wastes('referee', 'give', 'Ash', '2', 'Veterans', '--reason', 'A prize');
    expect(await json('status')).not.toEqual(before);
    await wastes('undo', '--reason', 'Wrong warlord');
    expect(await json('status')).toEqual(before);
    expect((await wastes('log', '--limit', '2')).out).toMatch(
      /give Ash 2 Veterans.*A prize.*Taken back.*Wrong warlord/s,
    );
  });

  test("an undo of a player's orders needs confirming, and says what it took", async () => {
    await order('Ash', 'build a market');
    expect((await muster('undo', 'Wastes')).err).toMatch(/Ash: build a market\n.*Add --yes/);
    expect(await filedBy('Ash')).toHaveLength(1);
    expect((await wastes('undo', '--yes')).err).toContain('Took back: Ash: build a market');
    expect(await filedBy('Ash')).toEqual([]);
  });

  test('a rollback can be previewed, and told to keep nothing', async () => {
    await wastes('resolve');
    await wastes('referee', 'setting', 'firstWarTurn', '9');
    const before = await json('status');
    expect((await wastes('rollback', '--preview')).out).toMatch(/Taken back:\n.*Turn 1\nKept:\n.*firstWarTurn 9/);
    expect(await json('status')).toEqual(before);
    expect((await wastes('rollback', '--drop', 'all', '--reason', 'A slip')).err).not.toContain('Kept');
  });

  test('a rollback keeps the orders, unless it goes to the start of the turn', async () => {
    await order('Ash', 'build a market');
    await wastes('resolve');
    await wastes('rollback', '--reason', 'A missed post');
    expect(await filedBy('Ash')).toEqual(['build Marketplace in P1']);
    await wastes('rollback', '--turn', '1', '--from-start', '--reason', 'Again');
    expect(await filedBy('Ash')).toEqual([]);
  });
});
