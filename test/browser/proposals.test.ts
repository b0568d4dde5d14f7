import { expect } from 'vitest';
import { go, inspect, PHONE, test } from '../support/browser.ts';
import { answers, edit, file, ordersBox, press, see } from './blood-horizon/steps.ts';

const GAME = `rules blood-horizon
referee: add warlord Ash, Scavvies, General, Scorched Hills
referee: add warlord Brand, Buzzards, Builder, Scablands
referee: start at turn 4
referee: set Ash stock 20 Supplies, 5 Scrap
`;

const POST = `Ash watched the dust roll in. The wind would not let up.
Maybe build Wells.
Maybe train 2 Militia.
Maybe build a Workshop.
train 1 Raiders`;

test('a player accepts and dismisses proposals by keyboard, and goes on typing', async ({ app }) => {
  const ash = await (await app.script(GAME)).join('W1', { viewport: PHONE });
  await go(ash, 'Orders');
  await ordersBox(ash).fill(POST);
  await see(ash, '2 sentences of story');
  await inspect(ash, 'proposals-player');
  await ash.getByRole('button', { name: /^Accept: build Wells/ }).press('Enter');
  await ash.keyboard.press('d');
  await ash.keyboard.press('a');
  await ordersBox(ash).fill(`Night fell.\n${POST}`);
  await file(ash, 'Ready');
  await ash.reload();
  await expect.poll(() => answers(ash)).toEqual(['build Wells in P1', 'build Workshop in P1', 'train 1 Raiders']);
  await inspect(ash, 'proposals-settled');
});

test('the referee settles proposals on the desk and in the draft, and is asked before publishing', async ({ app }) => {
  const { join } = await app.script(`${GAME}Ash: ${POST.replaceAll('\n', '\n  ')}`);
  const referee = await join('referee');
  await go(referee, 'Desk');
  await see(referee, '3 open proposals');
  await inspect(referee, 'proposals-desk');
  await press(referee, /^Accept: build Wells/);
  await see(referee, '2 open proposals');
  await edit(referee, 'Teach a phrase: Maybe train 2 Militia.', async (form) => {
    await expect.poll(() => form.getByLabel('Read it as').inputValue()).toBe('train 2 Militia');
    await form.getByLabel('When any player writes').fill('ring the bell');
  });
  await see(referee, '"ring the bell" now means "train 2 Militia"');

  await go(referee, 'Draft');
  await press(referee, 'Publish');
  await see(referee.getByRole('dialog'), 'may mean "train 2 Militia"');
  await inspect(referee, 'proposals-publish');
  await press(referee, 'Cancel');
  await referee.getByRole('button', { name: 'Accept: train 2 Militia' }).press('Shift+A');
  await referee.getByText('open proposals').waitFor({ state: 'detached' });
  await see(referee, 'build Wells in P1 · train 2 Militia · build Workshop in P1 · train 1 Raiders');
  await press(referee, 'Publish');
  await referee.waitForURL(/posts/);
});

test('an old draft on a phone neither hides nor overwrites orders filed elsewhere', async ({ app }) => {
  const { join, say } = await app.script(GAME);
  const laptop = await join('W1');
  const phone = await app.visit(laptop.url(), { viewport: PHONE, storageState: await laptop.context().storageState() });
  for (const device of [phone, laptop]) await go(device, 'Orders');
  await ordersBox(phone).fill('build Wells\ntrain 1 Militia');
  await ordersBox(laptop).fill('build Wells\ntrain 1 Raiders');
  await file(laptop, 'Save');

  await see(phone, 'Your orders were changed from elsewhere');
  await inspect(phone, 'draft-overtaken');
  await press(phone, 'Add: build Marketplace in P1');
  await file(phone, 'Ready');
  const filed = ['build Wells in P1', 'train 1 Raiders', 'build Marketplace in P1'];
  await expect.poll(() => answers(laptop)).toEqual(filed);

  await say('resolve');
  await see(phone, 'You wrote this for “Turn 4”');
  await press(phone, 'Add to my orders');
  await expect.poll(() => answers(phone)).toEqual(['train 1 Militia']);
  expect(await phone.getByText('Never filed').count()).toBe(0);
});

test('a double tap presses one button, and finishing names what will not run', async ({ app }) => {
  const ash = await (await app.script(GAME)).join('W1', { viewport: PHONE, hasTouch: true });
  await go(ash, 'Orders');
  await ordersBox(ash).fill('build Wells\ntrain 1 War Rig');
  const remove = ash.getByRole('button', { name: 'Remove: build Wells' });
  await remove.evaluate((button) => button.scrollIntoView({ block: 'center' }));
  const box = await remove.boundingBox();
  const touchPoints = [{ x: box.x + box.width / 2, y: box.y + box.height / 2 }];
  const underFinger = () =>
    ash.evaluate(([{ x, y }]) => document.elementFromPoint(x, y).closest('button')?.ariaLabel, touchPoints);
  // The taps carry their own times, so a slow machine does not draw them apart.
  const screen = await ash.context().newCDPSession(ash);
  const start = Date.now() / 1000;
  for (const timestamp of [start, start + 0.2]) {
    await screen.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints, timestamp });
    await screen.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [], timestamp: timestamp + 0.03 });
    await expect.poll(underFinger).toMatch(/^Put back/);
  }
  await ordersBox(ash).fill('build Wells\ntrain 1 War Rig\ntrain 1 Militia');
  await expect.poll(() => answers(ash)).toEqual(['train 1 War Rig', 'train 1 Militia']);
  await press(ash, 'Ready');
  await see(ash.getByRole('dialog'), 'train 1 War Rig');
});
