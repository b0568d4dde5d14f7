import { expect } from 'vitest';
import { inspect, PHONE, screenshot, test } from '../support/browser.ts';
import { paintedFace, paintedMap } from '../support/painted-map.ts';

const LONG = 600_000;
const TELEVISION = { width: 1920, height: 1080 };

const button = (scope, name) => scope.getByRole('button', { name, exact: true });
const cell = (page, name) => page.locator(`[data-cell="${name}"]`);
const token = (page, name) => page.locator(`[data-token="${name}"]`);
const logged = (page, text) => page.getByRole('log').getByText(text).first().waitFor();
const file = (buffer) => ({ name: 'picture.png', mimeType: 'image/png', buffer });

async function middleOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

async function drag(page, from, to) {
  await from.scrollIntoViewIfNeeded();
  const [start, end] = [await middleOf(from), await middleOf(to)];
  await page.mouse.move(start.x, start.y);
  await page.mouse.down();
  await page.mouse.move(end.x, end.y, { steps: 2 });
  await page.mouse.up();
}

/** Each frame is where every finger is. */
async function touch(page, ...frames) {
  const session = await page.context().newCDPSession(page);
  for (const [place, touchPoints] of frames.entries()) {
    await session.send('Input.dispatchTouchEvent', { type: place === 0 ? 'touchStart' : 'touchMove', touchPoints });
  }
  await session.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
}

async function choosePicture(page, buffer) {
  await button(page, 'Map picture').click();
  await page.getByLabel('Picture', { exact: true }).setInputFiles(file(buffer));
}

async function givePortrait(page, name) {
  await button(page, 'Portrait').click();
  await page
    .getByRole('dialog')
    .getByLabel('Portrait', { exact: true })
    .setInputFiles(file(await paintedFace()));
  await token(page, name).locator('image').waitFor();
}

const FIGHT = `rules annulus
referee: add player Ash
  unlock Fighter
  add base Keep for Ash: Vitality 4, Barracks
  add base Camp: Vitality 4, Barracks
  add troop Archers at Keep: Fighter 5, attack Bow reach 50 damage 1d2 hit 1d20+4 against 8
  add troop Raiders at Camp: Fighter 5, attack Sling reach 20 damage 1d2 hit 1d20 against 10
  raise 4 Archers
  raise 4 Raiders
  add creature Troll: size 7, pools 20/30/40, attack Club reach 5 damage 6
  start session
  start fight The Ford on 14 by 10
  ${[4, 5, 6, 7].map((row, place) => `place Archers ${place ? place + 1 : ''} at C${row}\n  place Raiders ${place ? place + 1 : ''} at J${row}`).join('\n  ')}
  begin`;

test('Annulus: eight squads play a round in a few clicks, for a phone and a television', { timeout: LONG }, async ({
  app,
}) => {
  const { referee, join, say } = await app.script(FIGHT);
  await choosePicture(referee, await paintedMap());
  await button(referee, 'Show it to everyone').click();
  await say('fog L1 L2 L3 M1 M2 M3 N1 N2 N3\nplace Troll at M2\nblock H2 H3');
  const television = await join('spectator', { viewport: TELEVISION });
  await television.goto(await referee.getByRole('link', { name: 'Television view' }).getAttribute('href'));
  await television.getByRole('region', { name: 'Turn' }).getByText('Archers', { exact: true }).waitFor();

  await referee.evaluate(() =>
    document.addEventListener('pointerdown', () => (window.clicks = (window.clicks ?? 0) + 1), true),
  );
  await referee.getByRole('switch', { name: 'Each side acts together' }).click();
  await button(referee, 'Select all 4').click();
  await inspect(referee, 'map-annulus-selected');
  await token(referee, 'Raiders 2').click();
  await referee.getByRole('region', { name: 'Raiders to act' }).waitFor();
  await button(referee, 'Select all 4').click();
  await button(referee, 'Attack').click();
  await referee.getByText('Round 2. A hex').waitFor();
  expect(await referee.evaluate(() => window.clicks)).toBeLessThanOrEqual(12);
  for (const squad of ['Archers 4', 'Raiders 4']) await logged(referee, `${squad} attacked`);

  const ash = await join('1', { viewport: PHONE, hasTouch: true, isMobile: true });
  await token(ash, 'Archers').tap();
  await givePortrait(ash, 'Archers');
  await cell(ash, 'D4').scrollIntoViewIfNeeded();
  const [from, to] = [await middleOf(cell(ash, 'C4')), await middleOf(cell(ash, 'D4'))];
  await touch(ash, [from], [{ x: (from.x + to.x) / 2, y: from.y }], [to]);
  await logged(ash, 'Archers moved from C4 to D4');
  const widthOf = async () => (await cell(ash, 'D4').boundingBox()).width;
  const before = await widthOf();
  const fingers = (apart) => [-apart, apart].map((shift, id) => ({ id, x: to.x + shift, y: to.y }));
  await touch(ash, fingers(90), fingers(70), fingers(54));
  expect((await widthOf()) / before).toBeCloseTo(0.6, 1);

  await button(ash, 'Real dice').tap();
  await button(ash, 'Target Raiders').tap();
  await button(ash, 'Attack with Bow').tap();
  for (const [purpose, face] of [
    ['to hit', '17'],
    ['to damage', '2'],
  ]) {
    await ash.getByText(`For Archers ${purpose} Raiders with Bow.`).waitFor();
    await ash.getByLabel('The die shows').fill(face);
    await button(ash, 'Use this roll').tap();
  }
  const result = ash.getByRole('region', { name: 'Latest result' });
  await result.getByText(/Raiders took \d+ hits of 2: scratched/).waitFor();
  const { y, height } = await result.boundingBox();
  expect([y >= 0, y + height <= PHONE.height]).toEqual([true, true]);
  await screenshot(ash, 'map-annulus-phone');

  await television
    .getByRole('region', { name: 'Latest roll' })
    .getByText('Archers attacked Raiders Raiders took')
    .waitFor();
  await cell(referee, 'G8').click({ modifiers: ['Alt'] });
  await television.locator('[data-ping="G8"]').waitFor();
  await screenshot(television, 'map-annulus-television');
  expect(await Promise.all([referee, ash, television].map((page) => token(page, 'Troll').count()))).toEqual([1, 0, 0]);

  await drag(referee, referee.getByTitle('Drag Archers 4'), referee.getByTitle('Drag Archers 2'));
  await logged(referee, 'Turn order: Archers, Archers 4, Archers 2');
});

const BATTLE = `rules mass-combat
referee: add player Ann
  add colony Ashford: ruler 20, population 900,000, treasury 900, run by Ann
  add colony Wild: ruler 20, population 900,000, treasury 900
  raise Pikes for Ashford: 100 Regular Soldier 3
  raise Bows for Ashford: 100 Regular Soldier 3, Ranged (Sniper)
  raise Orcs for Wild: 100 Regular Soldier 3
  raise Wolves for Wild: 100 Regular Soldier 2
  open battle The Ford: Ashford against Wild
  deploy Pikes at B4
  deploy Bows at B6
  deploy Orcs at I5
  deploy Wolves at J7`;

test('mass combat: a picture is lined up, fogged, painted on and fought over', { timeout: LONG }, async ({ app }) => {
  const { referee, join, say } = await app.script(BATTLE);
  await choosePicture(referee, Buffer.from('A shopping list'));
  await referee.getByText('This file is not a PNG, JPEG or WebP image.').waitFor();
  const input = referee.getByLabel('Picture', { exact: true });
  await input.evaluate((field) => {
    const files = new DataTransfer();
    files.items.add(new File([new Uint8Array(51 * 1024 ** 2)], 'huge.png', { type: 'image/png' }));
    field.files = files.files;
    field.dispatchEvent(new Event('change', { bubbles: true }));
  });
  await referee.getByText('This file is too large: the limit is 50 MB.').waitFor();
  await input.setInputFiles(file(await paintedMap()));
  await referee.getByLabel('Squares across', { exact: true }).fill('14');
  expect(await referee.getByLabel('Squares down', { exact: true }).inputValue()).toBe('10');
  const [first, last] = ['Top left', 'Bottom right'].map((corner) => button(referee, `${corner} corner of the grid`));
  for (const key of ['Right', 'Right', 'Right', 'Down', 'Down', 'Down', 'Down']) await first.press(`Shift+Arrow${key}`);
  const { x, y, width, height } = await referee.getByAltText('The map, with the grid over it').boundingBox();
  await last.hover();
  await referee.mouse.down();
  await referee.mouse.move(x + (width * 1160) / 1200, y + (height * 840) / 880);
  await referee.mouse.up();
  await inspect(referee, 'map-line-up');
  await button(referee, 'Put it under fog').click();

  await button(referee, 'Fog').click();
  await button(referee, 'Lift').click();
  await drag(referee, cell(referee, 'A1'), cell(referee, 'K10'));
  await button(referee, 'Put the fog brush down').click();
  await drag(referee, cell(referee, 'J7'), cell(referee, 'M8'));
  await referee.getByRole('button', { name: /Wolves.*M8/ }).waitFor();
  await referee.getByRole('tab', { name: 'Ground' }).click();
  await button(referee, 'Wall').click();
  await cell(referee, 'E1').hover();
  await referee.getByRole('application').focus();
  await referee.keyboard.down('Shift');
  for (const key of ['ArrowDown', 'ArrowDown']) await referee.keyboard.press(key);
  await referee.keyboard.up('Shift');
  await expect.poll(() => referee.locator('[data-terrain="Wall"]').count(), { timeout: LONG }).toBe(3);
  await say('begin');
  // Whoever wins the initiative, Ashford is to move first.
  const winner = await referee.getByText(/won the initiative: move/).innerText();
  await say(winner.startsWith('Ashford') ? 'move first' : 'move last');

  const ann = await join('P1');
  await givePortrait(ann, 'Pikes');
  expect(await Promise.all([referee, ann].map((page) => token(page, 'Wolves').count()))).toEqual([1, 0]);
  await button(ann, 'Ruler').click();
  await drag(ann, cell(ann, 'B6'), cell(ann, 'G8'));
  await ann.locator('[data-measure="5 squares"]').waitFor({ state: 'attached' });
  await inspect(ann, 'map-mass-combat-player');
  await button(ann, 'Select several').click();
  await drag(ann, cell(ann, 'A3'), cell(ann, 'C7'));
  await cell(ann, 'E5').click();
  for (const army of ['Pikes', 'Bows']) await logged(ann, `${army} moves from`);
  await button(ann, 'Roll dice').click();
  await button(ann, 'd20').click();
  await referee.getByRole('region', { name: 'Latest result' }).getByText('Ann rolls 1d20').waitFor();
  await inspect(referee, 'map-mass-combat-referee');

  await referee.goto(referee.url().replace(/referee.*/, 'referee/television'));
  await token(referee, 'Orcs').waitFor();
  expect(await token(referee, 'Wolves').count()).toBe(0);
  await inspect(referee, 'map-mass-combat-television');
  await referee.setViewportSize(TELEVISION);
  await screenshot(referee, 'map-mass-combat-television');
});
