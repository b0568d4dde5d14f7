import { expect } from 'vitest';
import { go, inspect, PHONE, test } from '../support/browser.ts';

const LONG = 600_000;

const button = (scope, name) => scope.getByRole('button', { name, exact: true });
const field = (scope, label) => scope.getByLabel(label, { exact: true });
const card = (page, name) => page.getByRole('region', { name, exact: true });
const hex = (page, name) => page.locator(`[data-cell="${name}"]`);
const token = (page, name) => page.locator(`[data-token="${name}"]`);
const standing = (scope, members) =>
  scope
    .getByRole('img', { name: `${members} of 10 soldiers standing` })
    .first()
    .waitFor();
const logged = (page, text) => page.getByRole('log').getByText(text).first().waitFor();

async function fill(scope, values) {
  for (const [label, value] of Object.entries(values)) await field(scope, label).fill(`${value}`);
}

async function submit(page, name) {
  await button(page.getByRole('dialog'), name).click();
  await page.getByRole('dialog').waitFor({ state: 'detached' });
}

async function place(page, name, at) {
  await button(page, `Place ${name}`).click();
  await hex(page, at).click();
  await token(page, name).waitFor();
}

test('a base is built, fights from two browsers, and has its losses restored', { timeout: LONG }, async ({ app }) => {
  const { referee, invite, say } = await app.create('annulus');
  const ash = await invite();
  await field(ash, 'Your name').fill('Ash');
  await button(ash, 'Join the table').click();

  await button(referee, 'Found a base').click();
  await fill(referee, { Name: 'Highwater', Vitality: 1, Influence: 3, Dosh: 40 });
  for (const choice of ['Reserves', 'Veterancy', 'Ash']) await field(referee, choice).check();
  await inspect(referee, 'annulus-found');
  await submit(referee, 'Found it');
  await button(referee, 'Unlock archetypes').click();
  await field(referee.getByRole('dialog'), 'Archetypes').fill('Fighter, Archer');
  await submit(referee, 'Unlock');

  await ash.getByText('Ask the referee to unlock').waitFor({ state: 'detached' });
  await button(ash, 'New troop type').click();
  await button(ash, 'Add attack').click();
  await fill(ash, { Name: 'Axemen', Levels: 4, Attack: 'Axe', Damage: 5 });
  await field(ash, 'Archetype').selectOption('Fighter');
  await button(ash, 'Save').click();
  await expect.poll(() => ash.getByRole('alert').textContent()).toContain('archetype levels must add up to 5');

  // Escape keeps a half-written stat block.
  await ash.keyboard.press('Escape');
  await button(ash, 'New troop type').click();
  await field(ash, 'Levels').fill('5');
  await inspect(ash, 'annulus-block');
  await submit(ash, 'Save');
  await button(ash, 'Raise Axemen').click();
  await standing(card(ash, 'Axemen'), 10);

  await say(`add base Camp: Vitality 1, Barracks
    add troop Archers at Camp: Archer 5, attack Bow reach 20 damage 1d4
    raise Archers`);
  await button(referee, 'Start session 1').click();
  await submit(referee, 'Done');
  await go(referee, 'Fight');
  await button(referee, 'Start a fight').click();
  await fill(referee, { Name: 'The ford', Columns: 8, Rows: 6 });
  await submit(referee, 'Lay out the map');
  await go(ash, 'Fight');
  await place(ash, 'Axemen', 'B3');
  await place(referee, 'Archers', 'E3');
  await button(referee, 'Archers earlier').click();
  await logged(referee, 'Turn order: Archers, Axemen.');
  await inspect(referee, 'annulus-deploy');
  await button(referee, 'Begin round 1').click();

  // The referee shoots with a real die.
  await referee.getByRole('button', { name: 'Real dice' }).click();
  await card(referee, 'Archers to act').waitFor();
  await token(referee, 'Axemen').click();
  await button(referee, 'Attack with Bow').click();
  await field(referee, 'The die shows').fill('4');
  await submit(referee, 'Use this roll');
  await logged(ash, 'Axemen took 10 hits of 4: hurt.');
  await logged(ash, 'Axemen: 50/50/50 became 35/35/40.');
  await button(referee, 'End turn').click();

  await card(ash, 'Axemen to act').waitFor();
  await hex(ash, 'H6').click();
  await expect.poll(() => ash.getByRole('alert').textContent()).toContain('Movement: a dash covers 2 spaces');
  await hex(ash, 'D3').click();
  await logged(referee, 'Axemen dashed from B3 to D3.');
  await token(ash, 'Archers').click();
  await button(ash, 'Engage to 2 m').click();
  await card(referee, 'Archers to act').waitFor();
  await logged(referee, 'partial engagement');
  await button(referee, 'End turn').click();
  await card(ash, 'Axemen to act').waitFor();
  await token(ash, 'Archers').click();
  await button(ash, 'Engage to 1 m').click();
  await logged(ash, 'full engagement');
  await button(ash, 'Close').click();

  // An attack is two clicks, with its result shown in between.
  await token(ash, 'Archers').click();
  await ash.getByText('Archers: 8 hits of 5.').waitFor();
  await referee.getByRole('switch', { name: 'Show everyone wounds in figures' }).click();
  await ash.getByText('Archers: 8 hits of 5, leaving 35/35/40. 2 would fall.').waitFor();
  await button(ash, 'Attack with Axe').click();
  await logged(referee, 'Archers took 8 hits of 5: 50/50/50 became 35/35/40.');

  await button(referee, 'End session 1').click();
  await referee.getByRole('dialog').getByText('Axemen reached level 6').waitFor();
  await inspect(referee, 'annulus-session-ended');
  await submit(referee, 'Done');
  await button(referee, 'Start session 2').click();

  await go(ash, 'Base');
  await ash.getByText('Reserves restored 1 member of Axemen, making 9.').waitFor();
  await button(ash, 'Restore 1 · 2 Dosh').click();
  await standing(card(ash, 'Axemen'), 10);
  await expect.poll(() => card(ash, 'Axemen').textContent()).toContain('Level 6');
  await expect.poll(() => card(ash, 'Ledger').textContent()).toMatch(/40.*Restored 1 member of Axemen.*38/);
  expect(await ash.getByRole('main').textContent()).not.toContain('Camp');
});

test('an area is previewed, lands in three clicks, and is undone', { timeout: LONG }, async ({ app }) => {
  const { referee, join } = await app.sample('annulus');
  const mara = await join('1');
  await token(mara, 'Slingers').click();
  await inspect(mara, 'annulus-target');

  await button(mara, 'Aim Firepot').click();
  await hex(mara, 'I4').click();
  const struck = (look) => mara.locator(`[data-look="${look}"]`).count();
  expect([await struck('struck'), await struck('grazed')]).toEqual([1, 6]);
  await mara.getByText('Slingers: 36 hits of 1').waitFor();
  await inspect(mara, 'annulus-area');
  await button(mara, 'Strike I4').click();
  await referee.getByRole('button', { name: 'Slingers ×6' }).waitFor();

  await referee.getByRole('button', { name: 'Undo' }).click();
  await submit(referee, 'Undo it');
  await mara.getByRole('button', { name: 'Slingers ×8' }).waitFor();
});

test('the referee overrules, enters damage, and moves a piece by keyboard', { timeout: LONG }, async ({ app }) => {
  const { referee } = await app.sample('annulus');
  await referee.getByRole('application').focus();
  for (const key of ['ArrowUp', 'Enter']) await referee.keyboard.press(key);
  await logged(referee, 'Amazons moved from E3 to E2.');

  await hex(referee, 'A1').click();
  await button(referee, 'Overrule').click();
  await field(referee, 'Reason').fill('a gust of wind');
  await submit(referee, 'Overrule');
  await logged(referee, 'Amazons dashed from E2 to A1.');
  await logged(referee, 'The referee overruled: a gust of wind');

  await token(referee, 'Reavers').click();
  await inspect(referee, 'annulus-referee');
  await button(referee, 'Damage…').click();
  await field(referee, 'Damage').fill('lots');
  await button(referee, 'Deal damage').click();
  await expect.poll(() => referee.getByRole('alert').textContent()).toContain('"lots" is not a whole number');
  await field(referee, 'Damage').fill('4x5');
  await submit(referee, 'Deal damage');
  await button(referee, 'Manage…').click();
  await standing(referee.getByRole('dialog'), 7);
  await button(referee, 'Set figures…').click();
  await field(referee, 'Mojo').fill('2');
  await inspect(referee, 'annulus-figures');
  await button(referee, 'Set figures').click();
  await button(referee, 'Bar…').click();
  await field(referee, 'Reason').fill('they are bogged down');
  await button(referee, 'Bar').click();
  await button(referee, 'Lift the bar').waitFor();
  await inspect(referee, 'annulus-rulings');
  await submit(referee, 'Close');

  await button(referee, 'Blast').click();
  await fill(referee, { 'Radius in metres': 1, Damage: 3 });
  await hex(referee, 'E5').click();
  await field(referee, 'Wren').uncheck();
  await field(referee, 'Brother Osk').check();
  await button(referee, 'Strike E5').click();
  await logged(referee, 'Brother Osk: 8/12/5 became 5/12/5.');
});

test("a creature enters a wide enemy's space, and is not ticked for its own burst", async ({ app }) => {
  const { referee } = await app.script(`rules annulus
referee: add player Ash
  add creature Ogre: size 6, attack Roar reach 5 burst 5 damage 1
  add creature Kraken for Ash: size 8
  start session
  start fight on 8 by 8
  place Ogre at D6
  place Kraken at D4
  begin`);
  await token(referee, 'Kraken').click();
  await button(referee, 'Enter their space').click();
  await logged(referee, 'Ogre moved from D6 to D5.');
  await button(referee, 'Aim Roar').click();
  await hex(referee, 'D6').click();
  await field(referee, 'Kraken').waitFor();
  expect([await field(referee, 'Ogre').isChecked(), await field(referee, 'Kraken').isChecked()]).toEqual([false, true]);
  await inspect(referee, 'annulus-own-burst');
});

test('stat blocks are retrained, and settings changed, in forms', { timeout: LONG }, async ({ app }) => {
  const { referee } = await app.sample('annulus');
  await go(referee, 'Base');
  await card(referee, 'Highwater at the start of session 2').waitFor();
  await inspect(referee, 'annulus-base');
  await button(referee, 'Edit Amazons').click();
  await field(referee, 'Abilities').fill('Volley');
  await inspect(referee, 'annulus-retrain');
  await submit(referee, 'Retrain · 5 Dosh');
  await card(referee, 'Stat block of Amazons').getByText('Volley').waitFor();
  await card(referee, 'Ledger').getByText('Retrained 1 level of Amazons').waitFor();

  // A step that nobody has reached is free.
  await button(referee, 'Edit Fishmen').click();
  await button(referee, 'Add level').click();
  await submit(referee, 'Save');
  await card(referee, 'Stat block of Fishmen').getByText('At level 6').waitFor();
  await button(referee, 'Enter Dosh').click();
  await fill(referee, { 'Dosh earned': 7, 'What for': 'Tolls' });
  await submit(referee, 'Enter it');
  await card(referee, 'Ledger').getByText('Tolls').waitFor();

  await button(referee, 'Manage Axemen 2').click();
  await button(referee, 'Drill to level 6 · 5 Dosh').click();
  await button(referee, 'Drill to level 7 · 5 Dosh').click();
  await referee.getByRole('dialog', { name: 'Overrule' }).getByText('Level 7 needs Influence 6').waitFor();
  await button(referee, 'Let the rule stand').click();
  await inspect(referee, 'annulus-orders');
  await submit(referee, 'Close');
  await button(referee, 'Share out').click();
  await field(referee.getByRole('dialog'), 'Fishmen').fill('1');
  await submit(referee, 'Save');

  await go(referee, 'Creatures');
  await button(referee, 'Add a creature').click();
  await fill(referee.getByRole('dialog'), { Name: 'Kraken', Size: 8, Flesh: 60 });
  await submit(referee, 'Save');
  await card(referee, 'Kraken').getByText('8: 7 spaces').waitFor();
  await inspect(referee, 'annulus-creatures');

  await go(referee, 'Archetypes');
  await inspect(referee, 'annulus-archetypes');
  await go(referee, 'House rules');
  await field(referee, 'Stacked health').selectOption('spill');
  await button(referee, 'Preview').click();
  await submit(referee, 'Apply');
  await go(referee, 'Fight');
  await logged(referee, 'stackedHealth is changed. Value: spill (was stack).');
  await logged(referee, 'The next Reserves of Highwater go 1 to Fishmen.');
});

test('the table aids need no campaign, and survive a reload', { timeout: LONG }, async ({ app }) => {
  const page = await app.visit('/tools/squads', { viewport: PHONE });
  await field(page, 'Hits').fill('10x7');
  await button(page, 'Deal').click();
  await standing(page, 6);
  await page.reload();
  await page.getByText('Attention 25').waitFor();
  await field(page, 'Hits').fill('20');
  await fill(page, { 'Reach in metres': 30, 'Radius in metres': 10, 'Size, or the mount’s': 6 });
  await expect
    .poll(() => page.locator('output').allTextContents())
    .toEqual([
      '30 m, rounded to 20 m: 5 hexes.',
      'Radius 10 m: Full + 1 Full ring, which is 7 full spaces and 0 half spaces.',
      'Alone: 1/2 of a space. As a squad: 7 spaces.',
    ]);
  await inspect(page, 'annulus-aids');

  await button(page, 'Remove Squad 1').click();
  await button(page, 'Add a squad').click();
  await button(page.locator('.toast'), 'Undo').click();
  await standing(page, 6);
  expect(await field(page, 'Hits').count()).toBe(2);
  await button(page, 'Undo').first().click();
  await page.getByText('Attention 25').waitFor({ state: 'detached' });
});
