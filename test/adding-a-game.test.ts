import { mkdirSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { createElement } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';
import { afterAll, expect, test } from 'vitest';
import { changed, openForm, sentFields, slotsOf } from '../src/commands/form.ts';
import { Control } from '../src/web/shell/commands/controls.tsx';
import { host, problem } from './support/hosted.ts';

const root = fileURLToPath(new URL('..', import.meta.url));
const page = readFileSync(join(root, 'docs/adding-a-game.md'), 'utf8');
const files = [...page.matchAll(/```\w+\n(?:\/\/|#) (\S*caravans\S*)\n(.*?)```/gs)];
const script = files.find(([, path]) => path.endsWith('.muster'))[2];

// The page's files are laid out as it says, in a folder that borrows the rest of Muster.
const folder = mkdtempSync(join(tmpdir(), 'muster-caravans-'));
afterAll(() => rmSync(folder, { recursive: true }));
for (const [, path, text] of files) {
  mkdirSync(dirname(join(folder, path)), { recursive: true });
  writeFileSync(join(folder, path), text);
}
for (const path of ['node_modules', 'src/commands', 'src/engine', 'src/language']) {
  symlinkSync(join(root, path), join(folder, path), 'junction');
}
const { caravans } = await import(join(folder, 'src/rulesets/caravans/index.ts'));
const web = await import(join(folder, 'src/web/caravans/game.ts'));

async function sample() {
  const { owner } = await host({ rulesets: [caravans] });
  const { id } = await owner.post('/api/campaigns/from-script', { name: 'Silk', script });
  const at = `/api/campaigns/${id}`;
  return { owner, at, gold: async () => (await owner.get(at)).view.merchants[0].gold };
}

test('the whole game is under 200 lines', () => {
  expect(files).toHaveLength(5);
  expect(files.flatMap(([, , text]) => text.split('\n')).length).toBeLessThan(200);
});

test('its commands work typed and as JSON, and the referee can overrule its rule', async () => {
  const { owner, at, gold } = await sample();
  const typed = await owner.post(`${at}/commands`, { text: 'set ada gold 1 because of thieves' });
  expect(typed.notices[0].blocks.map(({ text }) => text)).toEqual(['You now have 1 gold.', 'Reason: of thieves']);

  const command = { type: 'send', camels: 2 };
  const refused = await owner.send('POST', `${at}/commands?as=M1`, { command });
  expect(refused.json()).toEqual({ code: 'refused', message: 'That costs 6 gold, and you have 1.', overrulable: true });
  await owner.post(`${at}/commands?as=M1`, { command: { ...command, overrule: 'a loan' }, dice: [6, 5] });
  expect(await gold()).toBe(6);
  expect(await problem(owner.send('POST', `${at}/commands`, { command }))).toBe('422 refused');
});

test('its commands are in the manual, with their schemas', async () => {
  const { owner, at } = await sample();
  const manual = await owner.get(`${at}/commands`);
  expect(manual.map(({ usages }) => usages)).toEqual([
    ['add merchant NAME'],
    ['set SEAT gold [to] GOLD'],
    ['send CAMELS camel', 'send a camel'],
  ]);
  expect(manual[1].schema).toMatchObject({
    required: ['type', 'seat', 'gold'],
    properties: { gold: { maximum: 9999 } },
  });
});

test('a command is a form, which shows the game as it stands and sends what was typed', async () => {
  const { owner, at, gold } = await sample();
  const entry = (await web.caravans.commands()).COMMANDS.find(({ type }) => type === 'set gold');
  const { view } = await owner.get(at);
  const form = openForm(view, {});
  const slots = slotsOf(entry, form, view);
  const html = slots.map((slot) => renderToStaticMarkup(createElement(Control, slot))).join('');
  expect(html).toMatch(new RegExp(`>Merchant</label>.*>Ada</option>.*>Gold</label>.*value="${await gold()}"`));

  const filled = changed(form, slots, slots[1], 77);
  await owner.post(`${at}/commands`, {
    command: { type: entry.type, ...sentFields(filled, slotsOf(entry, filled, view)) },
  });
  expect(await gold()).toBe(77);
});
