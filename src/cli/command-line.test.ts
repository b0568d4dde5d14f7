import { existsSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { file, muster, refusal, SETUP, scratch, useScratchFolder } from '../../test/support/command-line.ts';
import { createProgram } from './command-line.ts';

useScratchFolder();

describe('usage', () => {
  test.each(createProgram().commands.map((command) => command.name()))('%s has help', async (name) => {
    expect(await muster(name, '--help')).toMatchObject({ code: 0, out: expect.stringContaining(`muster ${name}`) });
  });

  test.each([
    ['reslove Wastes', 'Did you mean resolve?'],
    ['report', "missing required argument 'campaign'"],
    ['report Wastes --format html', 'Allowed choices are text, markdown, phpbb, xenforo'],
    ['report Wastes --post-size 10', '200 or more'],
    ['resolve Wastes --dice six-ish', 'is not a whole number'],
    ['rollback Wastes', "'--reason <text>' not specified"],
    ['rollback Wastes --reason why --from-start', '--from-start needs --turn'],
    ['orders Wastes --text pass', '--text needs --for'],
    ['orders Wastes a.txt --for Ash --text pass', 'not both'],
    ['orders Wastes a.txt --assign Ash', 'Write it as 3=Ash'],
    ['referee Wastes start --file a.txt', 'not both'],
    ['rulebook Wastes --rules annulus', 'not both'],
    ['die Wastes 1', "missing required argument 'value'"],
    ['link Wastes --public-url example.org', 'Give an address'],
  ])('muster %s exits 2', async (line, message) => {
    expect(await muster(...line.split(' '))).toEqual({ code: 2, out: '', err: expect.stringContaining(message) });
  });

  test('a command run in the wrong place says so, and creates nothing', async () => {
    expect(await muster('status', 'Wastes')).toMatchObject({ code: 1, err: expect.stringContaining('--data') });
    expect(JSON.parse((await muster('list', '--json')).out)).toEqual([]);
    expect(existsSync(scratch('data'))).toBe(false);
  });
});

describe('run', () => {
  test("a player's bad order is reported with its line, and play goes on", async () => {
    const script = file('a.muster', `${SETUP}Ash: biuld wells\nreferee: resolve`);
    const { code, out, err } = await muster('run', script, '--for', 'public');
    expect(code).toBe(0);
    expect(out).toContain('Turn 2: public report');
    expect(out).not.toContain('biuld');
    expect(err).toMatch(/^a\.muster:7: "biuld wells"/);
  });

  test('a failed expectation exits 1 and names both values', async () => {
    const result = await muster('run', file('a.muster', `${SETUP}expect turn 2`), '--json');
    expect(result).toEqual({
      code: 1,
      out: '',
      err: expect.stringMatching(/^a\.muster:7: .*expected: .*2.*actual: .*1/s),
    });
  });

  test.each([
    ['a missing file', () => scratch('none'), 'Cannot read none: no such file or directory.'],
    ['a folder', () => `${scratch('')}/.`, 'Cannot read .: illegal operation on a directory.'],
    ['UTF-16', () => file('a', Buffer.from(`\uFEFF${SETUP}`, 'utf16le')), 'a is not UTF-8 text.'],
    ['a file over the limit', () => file('a', '#'.repeat(2 * 1024 * 1024 + 1)), 'a is too large: the limit is 2 MB.'],
  ])('%s is refused by name', async (_, path, message) => {
    expect(await muster('run', path())).toEqual(refusal(message));
  });
});
