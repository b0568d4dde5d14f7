import { expect } from 'vitest';
import { go, inspect, test } from '../../support/browser.ts';
import { button, field, figure, fill, link, region, square, submit } from './steps.ts';

test('the odds show before a shot, and undo takes the shot back', async ({ app }) => {
  const { referee, join } = await app.sample('mass-combat');
  const shoot = button(referee, /^Shoot /).first();
  await shoot.waitFor();
  await referee
    .getByText(/\d+% to hit · \d+\.\d damage expected/)
    .first()
    .waitFor();
  await inspect(referee, 'mc-ranged');
  await region(referee, 'Chosen army')
    .getByText(/3 Shots/)
    .waitFor();
  await shoot.press('Enter');
  await referee
    .locator('.mc-battle-panel:focus')
    .getByText(/Longbows shoots at Bog Trolls.*d20 \d+/)
    .waitFor();
  await inspect(referee, 'mc-shot');
  await region(referee, 'Ashford')
    .getByRole('button', { name: /Longbows/ })
    .filter({ hasNotText: 'To act' })
    .click();
  await region(referee, 'Chosen army')
    .getByText(/2 Shots/)
    .waitFor();
  await button(referee, /^Undo/).click();
  await region(referee, 'Chosen army')
    .getByText(/3 Shots/)
    .waitFor();
  await expect.poll(() => referee.locator('.mc-result').textContent()).toBe('');

  await button(referee, 'Odds').click();
  await referee
    .getByRole('dialog')
    .getByText(/automatic battles from here/)
    .waitFor();
  await submit(referee, 'Close');
  const spectator = await join('spectator', { colorScheme: 'dark' });
  await button(referee, 'End turn').click();
  await spectator.locator('[aria-current="step"]', { hasText: 'Melee' }).waitFor();
  await inspect(spectator, 'mc-melee-dark');
  expect(await button(spectator, /^Attack/).count()).toBe(0);
  await button(referee, 'Fight it out').click();
  await submit(referee, 'Fight it out');
  await region(spectator, 'Aftermath').getByRole('table').waitFor();
});

test('the referee keeps the roster and the books', async ({ app }) => {
  const { referee } = await app.sample('mass-combat');
  await go(referee, 'Armies');
  await inspect(referee, 'mc-roster');
  await link(referee, 'Town Watch').click();
  await button(referee, 'Refit').click();
  await field(referee, 'Masterwork armor').check();
  await inspect(referee, 'mc-refit');
  await referee.getByText('It costs 3 BP.').waitFor();
  await submit(referee, 'Refit');
  await button(referee, 'Rule on a figure').click();
  await fill(referee, { Add: 2, Reason: 'Blessed shields' });
  await submit(referee, 'Rule');
  await figure(referee, 'AC 15').first().click();
  await referee.locator('.popover:popover-open').getByText('Referee: Blessed shields').waitFor();
  await referee.keyboard.press('Escape');
  await button(referee, 'Give to a player').click();
  await field(referee, 'Run by').selectOption({ label: 'Tobin' });
  await submit(referee, 'Save');
  await referee.getByText('Run by Tobin').waitFor();
  await button(referee, 'March').click();
  await fill(referee, { To: 'Harrow Ford', Hexes: 9 });
  await submit(referee, 'March');
  await referee.getByText('Marching to Harrow Ford, 3 days to go').waitFor();
  await inspect(referee, 'mc-army');

  // A refusal keeps the form, and offers the referee the last word.
  await button(referee, 'Appoint').click();
  await field(referee, 'Commander').selectOption('Mara Venn');
  await button(referee.getByRole('dialog'), 'Appoint').click();
  await button(referee, 'Overrule').click();
  const overrule = referee.getByRole('dialog', { name: 'Overrule' });
  await overrule.getByLabel('Reason').fill('She rides between them');
  await button(overrule, 'Overrule').click();
  await referee
    .getByText(/Mara Venn \(Cha \+3, ranks 8\), Command/)
    .first()
    .waitFor();

  await link(referee, 'Redesign').click();
  await field(referee, 'Headcount').fill('200');
  await button(referee, 'Make it so').click();
  await figure(referee, 'ACR 4').waitFor();
  await referee.getByRole('heading', { name: 'Town Watch', level: 1, exact: true }).waitFor();

  await go(referee, 'Colonies');
  await button(referee, 'Add an entry').click();
  await fill(referee, { BP: 2, For: 'A bridge' });
  await submit(referee, 'Spend');
  await referee.getByRole('row', { name: /^A bridge.* -2 / }).waitFor();
  await inspect(referee, 'mc-colony');

  await go(referee, 'Battle');
  await button(referee, 'Side battle').click();
  await referee.getByRole('group', { name: 'Attackers' }).getByLabel('Wyvern Flight').check();
  await referee.getByRole('group', { name: 'Defenders' }).getByLabel('Town Watch').check();
  await inspect(referee, 'mc-side-battle');
  await button(referee, 'Fight').click();
  await referee.getByRole('dialog', { name: 'Side battle: the aftermath' }).waitFor();
  await submit(referee, 'Close');

  await referee.getByRole('tab', { name: 'Ground' }).click();
  await button(referee, 'Fortify').click();
  await square(referee, 'B3').click();
  await referee.getByText('B3: Fortify 1 square · Clear, Defense 8').waitFor();
});

test('an import raises all its armies or none', async ({ app }) => {
  const { referee } = await app.sample('mass-combat');
  await go(referee, 'Armies');
  await button(referee, 'Import').click();
  const rows = (armyClass) =>
    `Name\tTraining\tClass\tLevel\tHeadcount\nPickets\tRegular\tSoldier\t1\t10\nSquires\tElite\t${armyClass}\t2\t10`;
  await field(referee, 'Or paste it').fill(rows('Knigt'));
  await referee.getByText(/Did you mean Knight\?/).waitFor();
  await expect.poll(() => button(referee, 'Raise them all').isDisabled()).toBe(true);
  await inspect(referee, 'mc-import');
  await field(referee, 'Or paste it').fill(rows('Knight'));
  await submit(referee, 'Raise them all');
  await region(referee, 'Pickets').waitFor();
  await region(referee, 'Squires').waitFor();
});

test('an army takes its strategy, tactical action and potion from its card, and arrears are paid', async ({ app }) => {
  const { referee, say } = await app.script(`rules mass-combat
seed Ford
referee: add colony Ashford: ruler 12, population 20,000, treasury 60
  add colony Thornwood: ruler 12, population 20,000, treasury 60
  raise Zealots for Ashford: 100 Elite Reverend 6, 2 Healing potions, Expert Flanking
  raise Horde for Thornwood: 500 Regular Soldier 3
  march Zealots 40 hexes
  advance 8 weeks`);
  await go(referee, 'Calendar');
  await referee.getByText('Ashford owes its armies 5 BP').waitFor();
  await inspect(referee, 'mc-arrears');
  await go(referee, 'Colonies');
  await button(referee, 'Add an entry').click();
  await field(referee, 'Receive').check();
  await fill(referee, { BP: 5 });
  await submit(referee, 'Receive');
  await button(referee, 'Pay arrears').click();
  await button(referee, 'Pay arrears').waitFor({ state: 'detached' });

  await say(`open battle Ford: 12 by 6, Ashford against Thornwood
deploy Zealots for Ashford at A3
deploy Horde for Thornwood at L3
automate Thornwood
set Zealots hp 10`);
  await go(referee, 'Battle');
  await button(referee, 'Begin the battle').click();
  await button(referee, /^(Move first|End turn)$/).waitFor();
  if (await button(referee, 'Move first').isVisible()) await button(referee, 'Move first').click();
  const card = region(referee, 'Chosen army');
  await field(referee, 'Strategy').selectOption('Aggressive');
  await figure(card, 'Melee +8').waitFor();
  await button(card, 'Use Expert Flanking').click();
  await figure(card, 'Melee +10').waitFor();
  await inspect(referee, 'mc-orders');
  await button(card, 'Mark').click();
  await card.getByText('Marks Horde').waitFor();
  await button(referee, 'End turn').click();
  await button(card, 'Drink a potion: +12 HP').click();
  await region(referee, 'Ashford').getByText('22/30').waitFor();
});

test('the referee overrules a battle, and the army that won learns from it', async ({ app }) => {
  const { referee } = await app.sample('mass-combat');
  await referee.getByRole('tab', { name: 'Deploy' }).click();
  await button(referee, 'Deploy Wyvern Flight for Thornwood').click();
  await square(referee, 'M3').click();
  await region(referee, 'Chosen army').getByText('Wyvern Flight').waitFor();
  await inspect(referee, 'mc-reinforce');
  await button(referee, 'HP and Morale').click();
  await fill(referee, { HP: 7 });
  await submit(referee, 'Adjust');
  await region(referee, 'Thornwood').getByText('7/26').waitFor();
  await button(referee, 'Take off').click();
  await field(referee, 'It counts as').selectOption('routed');
  await submit(referee, 'Take it off');
  await region(referee, 'Thornwood').getByText('Routed').waitFor();
  await button(referee, 'End it').click();
  await referee.getByRole('radio', { name: 'Ashford' }).check();
  await submit(referee, 'End the battle');
  await button(referee, 'Longbows passed').click();

  await go(referee, 'Colonies');
  await button(referee, 'Commission').click();
  await fill(referee, { 'Commander’s name': 'Wren', Ranks: 8 });
  await submit(referee, 'Commission');
  await region(referee, 'Commanders').getByText('ranks 8 · free to lead').waitFor();
  await go(referee, 'Armies');
  await region(referee, 'Longbows').getByText('May learn a tactical action').waitFor();
  await link(referee, 'Longbows').click();
  await button(referee, 'Learn').click();
  await field(referee, 'Tactical action').selectOption('Skirmish');
  await inspect(referee, 'mc-learn');
  await submit(referee, 'Learn');
  await region(referee, 'What it can do').getByText('Skirmish.').waitFor();
  await button(referee, 'Disband').click();
  await submit(referee, 'Disband');
  await region(referee, 'Orders').waitFor({ state: 'detached' });
});
