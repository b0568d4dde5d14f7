import { go, inspect, test } from '../support/browser.ts';
import { edit, press, see } from './blood-horizon/steps.ts';

test('a player asks for a colony, and marches by the roads that the referee names', async ({ app }) => {
  const { referee, join, say } = await app.script(`rules mass-combat
referee: add player Mara
  add city Ashford with a barracks
  add city Harrow
  road Ashford to Harrow: 8 hexes`);
  const mara = await join('P1');
  await go(mara, 'Colonies');
  await edit(mara, 'Ask to found a colony', (form) => form.getByLabel('Colony name').fill('Ashford'));
  await go(referee, 'Colonies');
  await see(referee, 'Mara asks to found Ashford');
  await inspect(referee, 'mc-colony-request');
  await press(referee, 'Approve');
  await see(mara, 'Run by Mara');
  await say('raise Levy for Ashford: 100 Regular Soldier 2');

  await go(referee, 'Calendar');
  await edit(referee, 'Name a place', (form) => form.getByLabel('Place name').fill('Stonewatch'));
  await edit(referee, 'Set a road', async (form) => {
    await form.getByLabel('From').selectOption('Harrow');
    await form.getByLabel('To', { exact: true }).selectOption('Stonewatch');
    await form.getByRole('spinbutton', { name: 'Hexes' }).fill('4');
  });
  await inspect(referee, 'mc-places');

  await go(mara, 'Calendar');
  await edit(mara, 'March Levy', async (form) => {
    await form.getByLabel('By road to').selectOption({ label: 'Stonewatch, 12 hexes' });
    await see(form, '3 days at Maneuver 4');
    await inspect(mara, 'mc-march-by-road');
  });
  await see(mara, 'Marching to Stonewatch, 3 days to go');
});

test('a squad heals its neighbour ten times over, and takes up a load', async ({ app }) => {
  const { referee } = await app.script(`rules annulus
referee: unlock Fighter
  add base Keep: Vitality 2, Influence 1, Barracks, Lieutenants
  add troop Medics: Fighter 5, action Bandage reach 1 heals 1 energy
  add officer Captain: Commander 5, gives armour 1
  raise 2 Medics
  size 7 carries 400
  start session
  start fight on 8 by 6
  place Medics at C3
  place Medics 2 at C4
  set Medics 2 pools 50/30/50
  begin`);
  await edit(referee, 'Bandage…', (form) => form.getByLabel('On', { exact: true }).selectOption({ label: 'Medics 2' }));
  await see(referee, '1 for each of 10 members makes 10 Energy of healing');

  await go(referee, 'Base');
  await press(referee, 'Manage Medics');
  await referee.getByText('Load: 0 of 400, as size 7').click();
  await press(referee, 'Take up a load…');
  await referee.getByLabel('What', { exact: true }).fill('Tents');
  await referee.getByRole('spinbutton', { name: 'Weight' }).fill('120');
  await press(referee, 'Take it up');
  await see(referee, 'Load: 120 of 400, as size 7');
  await inspect(referee, 'annulus-load');
  await referee.keyboard.press('Escape');
  await press(referee, /^Edit.* Captain/);
  await see(referee, 'What they give the squad that they lead');
  await inspect(referee, 'annulus-officer-block');
});
