import { expect } from 'vitest';
import { go, inspect, PHONE, test } from '../support/browser.ts';
import { answers, file, press, see } from './blood-horizon/steps.ts';

const GAME = `rules blood-horizon
referee: add warlord Ash, Scavvies, General, Scorched Hills
  add warlord Brand, Buzzards, Builder, Scorched Hills
  add warlord Mother Cinder, Doomsayers, Prophet, Scablands
  add warlord Dross, Scavvies, Expert, Scablands
  add warlord Baron Ember, Scavvies, Showman, Scablands
  set Ash stock 10 Supplies, 9 Water
  set Brand stock 9 Water
  start at turn 5
  make treaty between Brand and Mother Cinder: alliance and embargo on Dross
  make treaty between Dross and Baron Ember: Dross becomes a vassal and Dross pays 1 Water each turn
  make secret treaty between Ash and Baron Ember: Ash gives a guarantee
`;

test('a treaty is drawn up, countered and signed by forms, and its chart and call to arms are shown', async ({
  app,
}) => {
  const { join, say } = await app.script(GAME);
  const [ash, brand] = [await join('W1', { viewport: PHONE }), await join('W2', { viewport: PHONE })];
  await go(ash, 'Orders');
  await ash.getByRole('tab', { name: 'Treaty' }).click();
  await ash.getByLabel('Add a term').selectOption('Peace');
  await ash.getByLabel('Add a term').selectOption('Payment each turn');
  await ash.getByRole('group', { name: 'Payment each turn' }).getByRole('radio', { name: 'Brand' }).check();
  await ash.getByLabel('Amount', { exact: true }).fill('3');
  await inspect(ash, 'bh-treaty-form');
  await press(ash, 'Add the proposal');
  await expect
    .poll(() => answers(ash))
    .toEqual(['propose to Brand: peace for 5 turns and Brand pays 3 Supplies each turn for 5 turns']);
  await file(ash, 'Save');

  await see(brand, 'Ash proposes a treaty.');
  await brand.getByRole('link', { name: 'See the terms' }).click();
  await see(brand, 'Brand pays 3 Supplies each turn for 5 turns');
  await inspect(brand, 'bh-treaty-proposed');
  await press(brand, 'Counter');
  await brand.getByLabel('Amount', { exact: true }).fill('1');
  await press(brand, 'Add the proposal');
  await brand.getByText('Add a condition').click();
  await brand.getByLabel('If', { exact: true }).selectOption('Another warlord is attacked');
  await brand.getByLabel('Who is attacked').selectOption('Mother Cinder');
  await brand.getByLabel('Then').selectOption('join Mother Cinder');
  await inspect(brand, 'bh-condition-form');
  await press(brand, 'Set the condition');
  await expect.poll(() => answers(brand)).toContain('if Mother Cinder is attacked: join Mother Cinder');
  await file(brand, 'Save');

  await see(ash, 'Rejected');
  await press(ash, 'Sign');
  await file(ash, 'Ready');
  await say('start war by Mother Cinder for P5');
  await say('resolve');
  await see(ash, 'Baron Ember calls you to arms at P5');
  await inspect(ash, 'bh-call-to-arms');
  await go(ash, 'Treaties');
  const chart = (page) => page.getByRole('img', { name: /is allied with/ }).getAttribute('aria-label');
  expect(await chart(ash)).toContain('Ash guarantees Baron Ember, in secret.');
  await inspect(ash, 'bh-treaties');
  await go(brand, 'Treaties');
  expect(await chart(brand)).toContain('Brand pays tribute to Ash.');
  expect(await chart(brand)).not.toContain('guarantees');
});
