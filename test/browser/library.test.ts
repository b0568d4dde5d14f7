import { readFile } from 'node:fs/promises';
import { expect } from 'vitest';
import { go, inspect, test } from '../support/browser.ts';
import { plainImage } from '../support/images.ts';
import { button, field, square, submit, token } from './mass-combat/steps.ts';

/** Counts the real presses of the pointer that reach the page from now on. */
async function countClicks(page) {
  await page.evaluate(() => {
    window.clicks = 0;
    document.addEventListener('pointerdown', ({ isTrusted }) => isTrusted && window.clicks++, true);
  });
  return () => page.evaluate(() => window.clicks);
}

const GAMES = {
  'mass-combat': {
    screen: 'Battle',
    async layOut(page) {
      await button(page, 'Lay out a battle').click();
      await field(page, 'Name of the battle').click();
      await page.keyboard.type('The ford');
      await submit(page, 'Lay it out');
    },
    firstSide: 'Attackers',
    forces: [
      ['Town Watch', 'Pike Block', 'Hedge Archers', 'Banner Lancers', 'Gate Guard'],
      ['Goblin Mob', 'Orc Reavers', 'Mire Trolls', 'Barrow Ghouls', 'Ember Flight'],
    ],
    begin: 'Begin the battle',
    brush: 'Forest',
    end: 'end battle',
  },
  annulus: {
    screen: 'Fight',
    async layOut(page) {
      await go(page, 'Fight');
      await button(page, 'Start session 1').click();
      await button(page, 'Start a fight').click();
      await field(page, 'Name').click();
      await page.keyboard.type('The ford');
      await submit(page, 'Lay out the map');
    },
    firstSide: 'The party',
    forces: [
      ['Spear Levy', 'Shield Wall', 'Hill Archers', 'Lance Riders', 'Field Surgeons'],
      ['Axe Raiders', 'Hound Pack', 'Grave Walkers', 'Cave Bear', 'Quarry Giant'],
    ],
    begin: 'Begin round 1',
    brush: 'Block',
    end: 'end fight',
  },
};

const chooseSide = (page, name) => page.getByRole('radio', { name }).click();

for (const [rules, game] of Object.entries(GAMES)) {
  const [allies, foes] = game.forces;

  test(`in ${rules}, five a side are set up from the library in at most 30 clicks`, async ({ app }) => {
    const { referee } = await app.create(rules);
    const clicks = await countClicks(referee);
    await game.layOut(referee);
    for (const name of [...foes, ...allies]) {
      if (name === allies[0]) await chooseSide(referee, game.firstSide);
      await button(referee, `Add ${name}`).click();
      await token(referee, name).waitFor();
    }
    await inspect(referee, `library-${rules}-set-up`);
    await button(referee, game.begin).click();
    await referee.getByText('Round 1').first().waitFor();
    expect(await referee.locator('[data-token]').count()).toBe(10);
    expect(await clicks()).toBeGreaterThan(10);
    expect(await clicks()).toBeLessThanOrEqual(30);

    if (rules === 'mass-combat') await referee.getByRole('tab', { name: 'Deploy' }).click();
    await referee.getByText('Choose a reinforcement').click();
    await button(referee, `Add ${foes[0]}`).click();
    await token(referee, `${foes[0]} 2`).waitFor();
  });

  test(`in ${rules}, an encounter is prepared unseen, and launched and begun in 3 clicks`, async ({ app }) => {
    const { referee, join, say } = await app.create(rules);
    const watcher = await join('spectator');
    await go(watcher, game.screen);
    await go(referee, 'Encounters');
    await button(referee, 'Prepare an encounter').click();
    await field(referee, 'Name').fill('The old mill');
    await button(referee, 'Picture').click();
    const picture = { name: 'mill.png', mimeType: 'image/png', buffer: await plainImage('tan', 600, 400) };
    await referee.getByRole('dialog').locator('input[type=file]').setInputFiles(picture);
    await button(referee, 'Put it under fog').waitFor();
    await submit(referee, 'Save');
    await button(referee, game.brush).click();
    await square(referee, 'F2').click();
    await button(referee, 'Fog').click();
    await square(referee, 'H1').dragTo(square(referee, 'L2'));
    await field(referee, 'Search the library').fill(foes[1].toLowerCase().slice(0, 5));
    await referee.getByRole('listitem').filter({ hasText: foes[1] }).dragTo(square(referee, 'J1'));
    await field(referee, 'Search the library').fill('');
    await button(referee, `Add ${foes[0]}`).click();
    await chooseSide(referee, game.firstSide);
    await button(referee, `Add ${allies[0]}`).click();
    await referee.getByRole('spinbutton', { name: 'Arrives in round' }).fill('3');
    await button(referee, `Add ${allies[1]}`).click();
    await referee.reload();
    await button(referee, `${foes[1]}, J1`).click();
    await inspect(referee, `library-${rules}-editor`);
    await button(referee, 'Save').click();
    await button(referee, 'Edit The old mill').waitFor();
    await inspect(referee, `library-${rules}-encounters`);
    expect(await watcher.getByRole('main').innerText()).not.toMatch('mill');

    await go(referee, 'Log');
    const clicks = await countClicks(referee);
    await go(referee, game.screen);
    await button(referee, 'Launch The old mill').click();
    await referee.getByRole('region', { name: 'Waves to come' }).getByText(allies[1]).waitFor();
    await inspect(referee, `library-${rules}-launched`);
    await button(referee, game.begin).click();
    await token(watcher, foes[0]).waitFor();
    expect(await clicks()).toBe(3);
    expect([await watcher.locator('[data-token]').count(), await referee.locator('[data-token]').count()]).toEqual([
      2, 3,
    ]);

    await say(game.end);
    await button(referee, 'Launch The old mill').click();
    await button(referee, 'Bring on the wave of round 3 now').click();
    await token(referee, allies[1]).waitFor();
  });
}

test('a referee imports a stat block, adjusts a copy of a ready army, and shares both as a pack', async ({ app }) => {
  const { referee } = await app.create('mass-combat');
  await go(referee, 'Library');
  await button(referee, 'Import').click();
  const block = 'Marsh Levy XP 800\nN Large army of humans (fighter 2)\nhp 16; ACR 3\nDV 13; OM +3';
  await field(referee, 'Or paste it').fill(block.replace('Large', 'Lrage'));
  await referee.getByText('Marsh Levy, headcount').waitFor();
  expect(await button(referee.getByRole('dialog'), 'Import').isDisabled()).toBe(true);
  await field(referee, 'Or paste it').fill(block);
  await referee.getByText('Read fighter as Soldier').waitFor();
  await inspect(referee, 'library-import');
  await submit(referee, 'Import');

  await field(referee, 'Search').fill('troll');
  await button(referee, 'Duplicate Mire Trolls').click();
  await referee.getByText('Special abilities: 3 chosen').click();
  const offered = (name) => referee.getByRole('checkbox', { name, exact: true }).count();
  expect([await offered('Regeneration'), await offered('Flight')]).toEqual([1, 0]);
  await referee.getByRole('checkbox', { name: 'Rend', exact: true }).uncheck();
  await inspect(referee, 'library-army-editor');
  await button(referee, 'Save').click();
  await button(referee, 'Edit Mire Trolls 2').waitFor();
  await inspect(referee, 'library-armies');
  const [file] = await Promise.all([referee.waitForEvent('download'), button(referee, 'Share as a pack').click()]);

  const friend = (await app.create('mass-combat')).referee;
  await go(friend, 'Library');
  await button(friend, 'Import').click();
  await field(friend, 'A file').setInputFiles({
    name: 'pack.yaml',
    mimeType: 'text/yaml',
    buffer: await readFile(await file.path()),
  });
  await friend.getByRole('dialog').getByText('Marsh Levy', { exact: true }).waitFor();
  await submit(friend, 'Import');
  expect(await friend.getByRole('region', { name: 'Mire Trolls 2' }).innerText()).toMatch(
    /Amphibious, Regeneration 5\n/,
  );
});

test('a referee adjusts a copy of a ready squad', async ({ app }) => {
  const { referee } = await app.create('annulus');
  await go(referee, 'Library');
  await button(referee, 'Duplicate Shield Wall').click();
  await referee.getByRole('spinbutton', { name: 'Armour' }).fill('3');
  await inspect(referee, 'library-squad-editor');
  await button(referee, 'Save').click();
  await referee.getByRole('region', { name: 'Shield Wall 2' }).getByText('armour 3').waitFor();
  await inspect(referee, 'library-squads');
});
