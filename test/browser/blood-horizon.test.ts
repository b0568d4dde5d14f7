import type { Locator, Page } from 'playwright-core';
import { expect } from 'vitest';
import { go, inspect, PHONE, test } from '../support/browser.ts';
import { answers, edit, file, ordersBox, press, publish, readLatestNews, see } from './blood-horizon/steps.ts';

async function takeSeat(page: Page, name: string, ...choices: string[]) {
  await page.getByLabel('Warlord’s name').fill(name);
  for (const choice of choices) await page.getByRole('radio', { name: choice }).check();
  await press(page, 'Take my seat');
}

function seatRow(referee: Page, name: string): Locator {
  return referee.getByRole('list', { name: 'Seats' }).getByRole('listitem').filter({ hasText: name });
}

test('a referee and two players play from a new campaign through a war, an overruled draft and a rollback', async ({
  app,
}) => {
  const referee = await app.host();
  await press(referee.getByRole('article', { name: 'Blood Horizon' }), /New/);
  await referee.getByLabel('Name').fill('The Glass Road');
  await referee.keyboard.press('Enter');
  await referee.getByRole('dialog', { name: 'Keep your referee’s link' }).waitFor();
  await referee.keyboard.press('Escape');
  await see(referee, 'Gather the warlords');
  await inspect(referee, 'bh-setting-up');

  await go(referee, 'Links');
  const links = referee.getByRole('region', { name: 'Players' }).getByText(/\/link#/);
  for (const place of [0, 1]) {
    await press(referee, /^Invite/);
    await links.nth(place).waitFor();
  }
  const [first, second] = await links.allInnerTexts();
  const ash = await app.visit(first ?? '');
  const brand = await app.visit(second ?? '', { viewport: PHONE, hasTouch: true, colorScheme: 'dark' });

  await takeSeat(ash, 'Ash', 'Buzzards', 'Builder');
  await see(ash, 'The referee will start the game.');
  await takeSeat(brand, 'ash', 'Blackthumbs', 'General', 'Scablands');
  await see(brand, 'There is already a warlord called Ash.');
  await inspect(brand, 'bh-join');
  await takeSeat(brand, 'Brand');
  await see(brand, 'The referee will start the game.');

  await go(referee, 'Edit');
  await edit(referee, 'Change a setting', async (form) => {
    await form.getByLabel('Setting').selectOption('First war turn');
    await form.getByRole('spinbutton').fill('2');
  });
  await go(referee, 'Desk');
  await edit(referee, 'Start the game');

  // Turn 1: orders by clicking and by typing, and a trade.
  await go(ash, 'Orders');
  await press(ash, 'Add: build Scavenger Camp in P1');
  await ordersBox(ash).fill(`${await ordersBox(ash).inputValue()}trade 1 Supplies to Brand for 2 Supplies`);
  await file(ash, 'Save');
  await see(seatRow(referee, 'Ash'), 'Saved');
  await file(ash, 'Ready');
  await see(seatRow(referee, 'Ash'), 'Ready');

  await go(brand, 'Orders');
  await see(brand, 'You get 1 Supplies, and give 2 Supplies.');
  await press(brand, 'Accept');
  await file(brand, 'Ready');
  await publish(referee);
  await go(ash, 'Reports');
  await see(ash, 'Agreed with Brand.');

  // Turn 2: a declaration, and a veto.
  await go(referee, 'Realms');
  await referee.getByRole('link', { name: 'Ash' }).click();
  await edit(referee, 'Set an army', async (form) => {
    await form.getByRole('spinbutton', { name: 'Warriors' }).fill('2');
    await form.getByLabel('Reason').fill('Mercenaries');
  });
  await go(referee, 'Edit');
  await edit(referee, 'Set an army', async (form) => {
    await form.getByLabel('Warlord').selectOption('Brand');
    await form.getByRole('spinbutton', { name: 'Veterans' }).fill('9');
  });
  await edit(referee, 'Give a new province', async (form) => {
    await form.getByLabel('Warlord').selectOption('Brand');
  });
  await go(ash, 'Orders');
  await press(ash, 'Add: build Wells in P1');
  await ash.getByRole('tab', { name: 'War' }).click();
  await ash.getByLabel('Target').selectOption('P3');
  await press(ash, 'Declare war');
  await file(ash, 'Ready');
  await file(brand, 'Pass');

  await go(referee, 'Draft');
  await referee.locator('summary', { hasText: 'Ash' }).first().click();
  await edit(referee, 'Veto: build Wells in P1', (form) => form.getByLabel('Reason').fill('The ground is dry'));
  await see(referee, 'The referee vetoes this: The ground is dry');
  await inspect(referee, 'bh-draft-veto');
  await publish(referee);

  // The pause: a line is rearranged by keyboard, and a stance is chosen by touch.
  await see(ash, 'The turn has paused for battle plans.');
  const war = ash.getByRole('region', { name: 'The war for P3' });
  await war.getByRole('button', { name: 'Move Militia down from place 1' }).focus();
  await ash.keyboard.press('Enter');
  await war.getByRole('button', { name: 'Move Militia down from place 2' }).waitFor();
  await ash.keyboard.press('Enter');
  await expect.poll(() => answers(ash)).toEqual(['line 2 Warriors, 1 Militia at P3']);
  await inspect(ash, 'bh-plan');
  await file(ash, 'Ready');
  await brand.getByRole('region', { name: 'The war for P3' }).getByRole('radio', { name: 'Flank' }).tap();
  await file(brand, 'Ready');

  await go(referee, 'Draft');
  await referee.locator('.bh-telling + details > summary').click();
  await see(referee, 'The defenders win.');
  await edit(referee, 'Set the result', async (form) => {
    await form.getByLabel('Result').selectOption('The attackers win');
    await form.getByLabel('Reason').fill('The gates were opened');
  });
  await edit(referee, 'Add narration', (form) => form.getByLabel('Narration').fill('<b>Smoke</b> rises.'));
  await see(referee, '<b>Smoke</b> rises.');
  await inspect(referee, 'bh-draft-battle');
  await publish(referee);

  await go(brand, 'Battles');
  await see(brand, 'Hold against Flank.');
  await see(brand, 'The referee rules otherwise (The gates were opened). The attackers win.');
  await inspect(brand, 'bh-battle-dark');
  await go(ash, 'Realm');
  await ash.getByRole('article', { name: 'P3' }).waitFor();
  expect(await ash.getByRole('article', { name: 'P1' }).innerText()).not.toContain('Wells');

  await go(referee, 'History');
  await referee.getByRole('button', { name: 'Roll back', exact: true }).click();
  await referee.getByLabel('Reason').fill('Brand was away');
  await press(referee.getByRole('dialog'), 'Roll back');
  await ash.getByRole('article', { name: 'P3' }).waitFor({ state: 'detached' });
  await see(brand, 'No battle has been fought');
  await readLatestNews(brand);
  await see(brand, 'Brand was away');
});
