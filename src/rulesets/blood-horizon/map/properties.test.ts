import fc from 'fast-check';
import { klona } from 'klona/json';
import { describe, expect, test } from 'vitest';
import { act, picker, randomGame, randomPosts, resolveAll } from '../../../../test/support/random-play.ts';
import { RICH, Wasteland } from '../../../../test/support/wasteland.ts';
import { isAddressedTo, mayRead } from '../../../engine/notice.ts';
import { player, REFEREE, SPECTATOR } from '../../../engine/people.ts';
import { imageOf } from '../drawing/image.ts';
import { pictureOf } from '../drawing/picture.ts';
import { bloodHorizon } from '../index.ts';

const inGames = (games, check) => fc.assert(fc.property(fc.noShrink(fc.nat()), check), { numRuns: games });
const switchedOn = (game) => act(game, REFEREE, { type: 'setting', name: 'strategicMap', value: true }).game;
const provincesOf = ({ warlords }) => warlords.flatMap(({ provinces }) => provinces.map(({ id }) => id));

/** Cuts every border, scatters the units and sets them marching, and changes their speeds. */
function scramble(world, pick) {
  const ids = provincesOf(world);
  const borders = ids.flatMap((a) => ids.flatMap((b) => (a < b ? [{ between: [a, b], open: false }] : [])));
  world.map = { ...world.map, borders };
  for (const unit of world.warlords.flatMap(({ units }) => units))
    Object.assign(unit, { at: pick(ids), boundFor: pick(ids) });
  for (const unit of Object.values(world.pack.units)) unit.speed = pick([0, 3]);
}

describe('in random play', () => {
  test('with the setting off, no geography changes a die, a report or a realm', () => {
    const geography = ['map', 'at', 'boundFor', 'speed'];
    const rest = ({ game, rolls, told }) =>
      JSON.stringify([game.state, rolls, told], function (key, value) {
        return geography.includes(key) && !('kind' in this) ? undefined : value;
      });
    let battles = 0;
    inGames(3, (seed) => {
      const pick = picker(seed);
      let game = randomGame(pick, 4, `${seed}`);
      for (let step = 0; step < 12; step += 1) {
        const posts = randomPosts(game.state, pick);
        const scrambled = klona(game);
        scramble(scrambled.state, pick);
        const outcome = resolveAll(game, posts);
        expect(rest(resolveAll(scrambled, posts))).toBe(rest(outcome));
        battles += outcome.told.filter(({ notice }) => notice.topic === 'battle').length;
        game = outcome.game;
      }
    });
    expect(battles).toBeGreaterThan(0);
  });

  test('switched on in mid-game, every unit has a place, the check foretells each move, and the template changes none', () => {
    let marches = 0;
    inGames(3, (seed) => {
      const pick = picker(seed);
      let game = randomGame(pick, 6, `${seed}`);
      for (let step = 0; step < 10; step += 1) {
        if (step === 3) game = switchedOn(game);
        const posts = randomPosts(game.state, pick);
        const [seat, text] = pick(posts);
        const { lines } = bloodHorizon.sealed.check(game.state, seat, { text });
        const alone = resolveAll(game, [[seat, text]]).told.find(({ notice }) => notice.topic === 'dockets');
        const { entries } = alone.notice.data.dockets.find((sheet) => sheet.seat === seat);
        for (const [index, { reading, verdict, answer }] of lines.entries()) {
          if (reading?.startsWith('move') && verdict === 'ok') expect(entries[index].answer).toBe(answer);
        }

        const outcome = resolveAll(game, posts);
        game = outcome.game;
        expect(bloodHorizon.stateSchema.parse(game.state)).toEqual(game.state);
        if (step < 3) continue;
        const units = game.state.warlords.flatMap((warlord) => (warlord.provinces.length > 0 ? warlord.units : []));
        expect(provincesOf(game.state)).toEqual(expect.arrayContaining(units.map(({ at }) => at)));

        const templates = outcome.told.flatMap(({ audience, notice }) =>
          notice.topic === 'template' ? [[audience[0], notice.blocks[0].lines.join('\n')]] : [],
        );
        marches += templates.filter(([, lines]) => lines.includes('\nmove ')).length;
        const armies = ({ game: { state } }) => state.warlords.map((warlord) => warlord.units);
        expect(armies(resolveAll(game, templates))).toEqual(armies(resolveAll(game, [])));
      }
    });
    expect(marches).toBeGreaterThan(0);
  });
});

describe('secrets', () => {
  const armed = { stock: RICH, units: ['Raiders', 'Militia'] };
  const strategic = (settings = {}) =>
    new Wasteland({ settings, Ash: armed, Cinder: armed }).referee('setting strategicMap on');
  const received = (game) =>
    [player('W2'), SPECTATOR].map((viewer) => [
      game.told.filter(({ audience }) => mayRead(viewer, audience)),
      bloodHorizon.view(game.world, viewer),
    ]);

  test('where units go, even into your land, changes nothing that you receive', () => {
    const [still, marching] = ['pass', 'move Militia to P2'].map((Ash) => received(strategic().turn({ Ash })));
    expect(marching).toEqual(still);
  });

  test('open books show where units are', () => {
    const { world } = bloodHorizon.view(
      strategic({ openBooks: true }).turn({ Ash: 'move Militia to P2' }).world,
      SPECTATOR,
    );
    expect(world.warlords[0].units.map(({ at }) => at)).toEqual(['P1', 'P2']);
  });

  test.each([true, false])(
    "a raid is marked, and not whose it is, even on the referee's image (pause: %s)",
    (battlePause) => {
      const [ash, cinder] = ['Ash', 'Cinder'].map((raider) => {
        const game = strategic({ battlePause }).resolve({ [raider]: 'raid P2 with 1 Raiders' });
        expect(game.notice('public', 'map').data.fronts).toEqual([
          { kind: 'raid', target: 'P2', attackers: [], turn: 5 },
        ]);
        return [received(game), imageOf(pictureOf(game.world), 'Wastes')];
      });
      expect(ash).toEqual(cinder);
    },
  );

  test("only its owner and the referee are told an army's places", () => {
    const { told } = strategic().turn();
    const readers = [player('W1'), player('W2'), SPECTATOR, REFEREE].map((viewer) =>
      told.some(({ audience, notice }) => notice.topic === 'positions' && isAddressedTo(viewer, audience)),
    );
    expect(readers).toEqual([true, false, false, true]);
  });
});

test("an image keeps players' words as text", () => {
  const game = new Wasteland().referee('name P1 "<i>&"');
  const { svg } = imageOf(pictureOf(game.world), '</title>\u0001"');
  expect(svg).toContain('>&#x3C;i>&#x26;</text>');
  expect(svg).toContain('<title>&#x3C;/title>" · Turn 5</title>');
});
