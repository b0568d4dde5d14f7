import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, vi } from 'vitest';
import { runCommandLine } from '../../src/cli/command-line.ts';
// The commands load this on first use. Loading it here keeps that wait out of the first test's time limit.
import '../../src/campaign/index.ts';

export const SETUP = `rules blood-horizon
referee: add warlord Ash, Buzzards, Builder, Scorched Hills
  add warlord Brand, Blackthumbs, General, Scorched Hills
  set Ash handle dustqueen
  set Brand handle gearhead_77
  start
`;

let folder = '';

/** Gives each test an empty folder, which also holds its campaigns. */
export function useScratchFolder() {
  beforeEach(() => {
    folder = mkdtempSync(join(tmpdir(), 'muster-'));
    vi.stubEnv('MUSTER_DATA', scratch('data'));
  });
  afterEach(() => {
    vi.unstubAllEnvs();
    rmSync(folder, { recursive: true });
  });
}

export const scratch = (name) => join(folder, name);

export function file(name, content) {
  writeFileSync(scratch(name), content);
  return scratch(name);
}

/** Runs the command line in this process. Its messages name scratch files without their folder. */
export async function muster(...args) {
  const spies = [process.stdout, process.stderr].map((stream) => vi.spyOn(stream, 'write').mockReturnValue(true));
  const code = await runCommandLine(args);
  const [out, err] = spies.map((spy) => spy.mock.calls.map(([text]) => text).join(''));
  for (const spy of spies) spy.mockRestore();
  return { code, out, err: err.replaceAll(`${folder}/`, '') };
}

/** Runs a command on the campaign called Wastes. It must succeed. */
export async function wastes(command, ...args) {
  const result = await muster(command, 'Wastes', ...args);
  expect(result.code, result.err).toBe(0);
  return result;
}

/** Starts Wastes at turn 1, with Ash and Brand. */
export const startWastes = () => wastes('new', '--seed', 'test', '--script', file('setup.muster', SETUP));
export const json = async (command, ...args) => JSON.parse((await wastes(command, ...args, '--json')).out);
export const order = (name, text, ...more) => wastes('orders', '--for', name, '--text', text, ...more);

/** A player's filed orders, in their canonical form. */
export async function filedBy(name) {
  const { out } = await muster('check', 'Wastes', '--for', name, '--filed', '--json');
  return JSON.parse(out).lines.flatMap(({ reading }) => reading ?? []);
}

export const refusal = (message) => ({ code: 1, out: '', err: expect.stringContaining(message) });
