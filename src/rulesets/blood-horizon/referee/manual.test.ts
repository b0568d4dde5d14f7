import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { inGroups } from '../../../commands/manual.ts';
import { REMARKS } from '../../../commands/remarks.ts';
import { newGame } from '../../../engine/game.ts';
import { applyPatch } from '../../../engine/patch.ts';
import { movesOf } from '../../../script/moves.ts';
import { parseScript } from '../../../script/parse.ts';
import { COMMANDS } from '../commands.ts';
import { bloodHorizon } from '../index.ts';
import { worldSchema } from '../state.ts';

const EDITS = COMMANDS.filter(({ form = true }) => form).map(({ type }) => type);

const page = readFileSync(new URL('../../../../docs/blood-horizon/referee-commands.md', import.meta.url), 'utf8');
const script = [...page.matchAll(/```muster\n(.*?)\n```/gs)]
  .flatMap(([, block]) => block.split('\n'))
  .map((line) => (/^(?:expect | |[A-Z]\w+:)/.test(line) ? line : `referee: ${line}`))
  .join('\n');

const outcomes = (rules = bloodHorizon) =>
  [...movesOf(rules, parseScript(script, { rules: bloodHorizon.id }), newGame(bloodHorizon, 'manual'))].flatMap(
    (move) => move.outcome ?? [],
  );

test("the manual's game plays through, meets its expectations and uses every edit", () => {
  const used = outcomes().map(({ command }) => command.type);
  expect(EDITS.filter((type) => !used.includes(type))).toEqual([]);
});

test('each edit is logged once, and leaves a valid world whose ledgers balance', () => {
  for (const { command, told, game } of outcomes().filter(({ command }) => EDITS.includes(command.type))) {
    expect(
      told.filter(({ notice }) => ['ruling', 'story'].includes(notice.topic)),
      command.type,
    ).toHaveLength(
      told.some(({ notice }) => JSON.stringify(notice).includes('succeeds')) ? 1 + command.effects.length : 1,
    );
    expect(worldSchema.parse(game.state)).toStrictEqual(JSON.parse(JSON.stringify(game.state)));
    for (const { ledger, stock, points } of game.state.warlords) {
      for (const account of [...Object.keys(game.state.pack.resources), ...Object.keys(game.state.pack.tracks)]) {
        const entries = ledger.entries.filter((entry) => entry.account === account);
        const closing = entries.reduce((sum, { amount }) => sum + amount, ledger.opening[account] ?? 0);
        expect(closing, `${account} after ${command.type}`).toBe(stock[account] ?? points[account] ?? 0);
      }
    }
  }
});

test('a small edit is a small patch, and does the same on a draft as on a copy', () => {
  const drafted = outcomes();
  const copied = outcomes({ ...bloodHorizon, isSweeping: () => true });
  expect(drafted.filter(({ patch }) => patch).map(({ command }) => command.type)).toContain('give');
  for (const [index, { command, patch, game, told }] of drafted.entries()) {
    expect(JSON.stringify([game, told]), command.type).toBe(JSON.stringify([copied[index].game, copied[index].told]));
    if (!patch) continue;
    expect(JSON.stringify(patch).length, command.type).toBeLessThan(JSON.stringify(game).length / 10);
    expect(applyPatch(drafted[index - 1].game, JSON.parse(JSON.stringify(patch)))).toEqual(game);
  }
});

// After a change to the commands, run this file with --update to rewrite the page.
test('the command reference is what the table says', async () => {
  const commands = bloodHorizon.manual().filter(({ by }) => by === 'referee');
  const code = (texts, between) => texts.map((text) => `\`${text}\``).join(between);
  const row = ({ type, help, usages, schema: { properties, required } }) => {
    const own = Object.keys(properties).filter((name) => name !== 'type' && !(name in REMARKS));
    const fields = own.map((name) => (required.includes(name) ? name : `${name}?`));
    return `| ${code(usages, '<br>')} | ${help} | ${code([type])}${fields.length > 0 ? ': ' : ''}${code(fields, ', ')} |`;
  };
  const sections = inGroups(commands).map(([group, members]) =>
    [`## ${group}\n`, '| Typed | Does | JSON type and fields |', '| --- | --- | --- |', ...members.map(row)].join('\n'),
  );
  const opening = `# Blood Horizon command reference

This page is written from the table of commands. [Referee commands](referee-commands.md) shows them in use. Words in
square brackets may be left out, and so may a field that ends in a question mark.`;
  await expect(`${[opening, ...sections].join('\n\n')}\n`).toMatchFileSnapshot(
    '../../../../docs/blood-horizon/command-reference.md',
  );
});
