import { expect } from 'vitest';
import { go, inspect, PHONE, test } from '../../support/browser.ts';
import { button, field, figure, fill, link, region, square, submit, tick, token } from './steps.ts';

async function foundColony(referee, name, player?) {
  await button(referee, 'Found a colony').click();
  await fill(referee, { 'Colony name': name, 'Ruler’s level': 10, Population: 9000, Treasury: 50 });
  if (player) {
    await field(referee, player).check();
    await inspect(referee, 'mc-found-colony');
  }
  await submit(referee, 'Found it');
}

/** What both browsers agree that the table is waiting for, once that is no longer `before`. Empty when it is over. */
async function nextPrompt(pages, before) {
  let prompts = [];
  await expect
    .poll(async () => {
      const texts = pages.map((page) => region(page, 'Turn').getByRole('status').allTextContents());
      prompts = (await Promise.all(texts)).map(String);
      return prompts[0] === prompts[1] && prompts[0] !== before;
    })
    .toBe(true);
  return prompts[0];
}

/** Each side takes its own turns, until the battle is over. Returns how many attacks each ordered. */
async function fightToTheEnd(pages) {
  const attacks = [0, 0];
  for (let prompt = await nextPrompt(pages, null); prompt !== ''; prompt = await nextPrompt(pages, prompt)) {
    const side = prompt.startsWith('Ashford') ? 0 : 1;
    const page = pages[side];
    if (prompt.endsWith('may attack.')) {
      await button(region(page, 'Chosen army'), /^Attack /).click();
      attacks[side] += 1;
    } else await button(page, /^(Move first|End turn)$/).click();
  }
  return attacks;
}

test('two browsers build two armies, pay a month’s upkeep and fight a battle to its end', async ({ app }) => {
  const { referee, invite } = await app.script('rules mass-combat\nseed Harrow');
  await inspect(referee, 'mc-no-war');
  const mara = await invite({ viewport: PHONE, colorScheme: 'dark' });
  await inspect(mara, 'mc-join');
  await field(mara, 'Your name').fill('Mara');
  await button(mara, 'Take this seat').click();
  await mara.getByText('No battle is being fought').waitFor();

  await go(referee, 'Colonies');
  await foundColony(referee, 'Ashford', 'Mara');
  await foundColony(referee, 'Thornwood');

  // A player cannot raise what the rules forbid.
  await go(mara, 'Armies');
  await link(mara, 'Raise an army').click();
  await fill(mara, { 'Army name': 'Town Levy', Level: 4, Headcount: 200 });
  await mara.getByText('Level 4 is above the level cap of 3 for Regulars.').waitFor();
  await expect.poll(() => button(mara, 'Raise').isDisabled()).toBe(true);
  await field(mara, 'Level').fill('3');
  await field(mara, 'Masterwork weapons').check();
  await figure(mara, 'Melee +6').waitFor();
  await button(mara, 'Raise').click();
  await region(mara, 'Town Levy').waitFor();

  // The referee can, with a reason.
  await referee.getByRole('tab', { name: 'Thornwood' }).click();
  await link(referee, 'Raise an army').click();
  await field(referee, 'Army name').fill('Trolls');
  await field(referee, 'Unusual creatures').check();
  await field(referee, 'CR').selectOption('5');
  await inspect(referee, 'mc-builder');
  await button(referee, 'Raise anyway').click();
  await field(referee, 'Reason').fill('Bound by a hag');
  await submit(referee, 'Overrule');
  await region(referee, 'Trolls').getByText('Hidden').waitFor();
  expect(await mara.getByRole('main').textContent()).not.toMatch(/Trolls|Thornwood/);

  // Levy 4 + 5, and then one month's Consumption of 4.
  await go(referee, 'Calendar');
  await region(referee, 'Forecast for Ashford').getByText('41 BP now · 4 BP due').waitFor();
  await button(referee, 'End the month').click();
  await region(referee, 'Month 2, week 1, day 1').waitFor();
  await inspect(referee, 'mc-calendar');
  await go(mara, 'Colonies');
  await mara.getByRole('row', { name: /Town Levy.* -4 37$/ }).waitFor();

  await go(referee, 'Battle');
  await button(referee, 'Lay out a battle').click();
  await fill(referee, { 'Name of the battle': 'Harrow Ford', 'Squares across': 7, 'Squares down': 5 });
  await submit(referee, 'Lay it out');
  await button(referee, 'Deploy Town Levy for Ashford').click();
  await region(referee, 'Chosen army').getByText('Town Levy').waitFor();
  await square(referee, 'A3').click();
  await region(referee, 'Ashford').getByText('A3').waitFor();
  await inspect(referee, 'mc-deploy');
  await button(referee, 'Deploy Trolls for The enemy').click();
  await region(referee, 'Chosen army').getByText('Trolls').waitFor();
  await square(referee, 'E3').click();
  await region(referee, 'The enemy').getByText('E3').waitFor();

  await referee.getByRole('tab', { name: 'Ground' }).click();
  await button(referee, 'Forest').click();
  await field(referee, 'Rectangle').check();
  await square(referee, 'B1').click();
  await square(referee, 'D2').click();
  await go(mara, 'Battle');
  await expect.poll(() => mara.locator('[data-terrain="Forest"]').count()).toBe(6);
  await inspect(referee, 'mc-paint');
  await referee.getByRole('tab', { name: 'Conditions' }).click();
  await tick(referee, 'checkbox', 'Wind');
  await inspect(referee, 'mc-conditions');
  expect(await token(mara, 'Trolls').count()).toBe(0);

  // Real dice give Ashford the initiative.
  await button(referee, 'Real dice').click();
  await button(referee, 'Begin the battle').click();
  await field(referee, 'The die shows').fill('19');
  await button(referee, 'Use this roll').click();
  await referee.getByText('So far').waitFor();
  await field(referee, 'The die shows').fill('2');
  await submit(referee, 'Use this roll');
  await token(mara, 'Trolls').waitFor();
  await button(referee, 'Real dice').click();
  await button(mara, 'Move first').click();

  // She moves by keyboard alone, from the square of the army that is up.
  await mara.locator('[data-on="D3"]').waitFor();
  await inspect(mara, 'mc-maneuver');
  await mara.getByRole('application').focus();
  for (const key of ['ArrowRight', 'ArrowRight', 'ArrowRight']) await mara.keyboard.press(key);
  await mara.getByText('D3: Move Town Levy here for 3 Maneuver').waitFor();
  await mara.keyboard.press('Enter');
  await region(referee, 'Ashford').getByText('D3').waitFor();

  const attacks = await fightToTheEnd([mara, referee]);
  expect(Math.min(...attacks)).toBeGreaterThan(0);
  await region(referee, 'Aftermath').getByRole('table').waitFor();
  await inspect(referee, 'mc-aftermath');
  await expect.poll(() => region(mara, 'Aftermath').getByRole('heading').textContent()).toMatch(/^Victory for /);
  await button(referee, / passed$/)
    .first()
    .click();
  await region(mara, 'Log')
    .getByText(/passes its Loyalty check/)
    .waitFor();
});
