import fc from 'fast-check';
import { klona } from 'klona/json';
import { describe, expect, it } from 'vitest';
import { fileAll, picker, randomGame, randomPosts, resolveAll } from '../../../test/support/random-play.ts';
import { RICH, Wasteland } from '../../../test/support/wasteland.ts';
import { isAddressedTo, mayRead } from '../../engine/notice.ts';
import { player, SPECTATOR } from '../../engine/people.ts';
import { bloodHorizon } from './index.ts';

/** Checks each step of a few random games of four warlords. */
function inRandomPlay(check, { games = 5, steps = 16 } = {}) {
  const property = fc.property(fc.noShrink(fc.nat()), (seed) => {
    const pick = picker(seed);
    let game = randomGame(pick, 4, `${seed}`);
    for (let step = 0; step < steps; step += 1) {
      const posts = randomPosts(game.state, pick);
      const outcome = resolveAll(game, posts);
      check({ before: game, posts, outcome, pick });
      game = outcome.game;
    }
  });
  fc.assert(property, { numRuns: games });
}

const noticesFor = (told, seat) =>
  told.filter(({ audience }) => isAddressedTo(player(seat), audience)).map(({ notice }) => notice);
const docketsIn = (told) => told.find(({ notice }) => notice.topic === 'dockets').notice.data.dockets;

describe('in random play', () => {
  it('ledgers run from the last stock to this one, no stock is negative, and the state fits its schema', () => {
    const topics = new Set();
    inRandomPlay(({ before, outcome: { game, told } }) => {
      for (const { notice } of told) topics.add(notice.topic);
      expect(bloodHorizon.stateSchema.parse(game.state)).toEqual(game.state);
      for (const [index, { seat, stock }] of game.state.warlords.entries()) {
        const ledger = noticesFor(told, seat).find(({ topic }) => topic === 'ledger');
        for (const resource of Object.keys(game.state.pack.resources)) {
          const {
            opening = 0,
            entries = [],
            closing = 0,
          } = ledger?.blocks.find(({ account }) => account === resource) ?? {};
          if (!ledger) continue;
          expect([opening, closing]).toEqual([before.state.warlords[index].stock[resource] ?? 0, stock[resource] ?? 0]);
          expect(entries.reduce((sum, { amount }) => sum + amount, opening)).toBe(closing);
          expect(closing).toBeGreaterThanOrEqual(0);
        }
      }
    });
    expect([...topics]).toEqual(expect.arrayContaining(['battle', 'raiders', 'timers']));
  });

  it('the order of filing does not matter', () => {
    inRandomPlay(({ before, posts, outcome }) => {
      const { game, told } = resolveAll(before, posts.toReversed());
      expect({ game, told }).toEqual({ game: outcome.game, told: outcome.told });
    });
  });

  it('the check and the turn agree on all that depends on nobody else', () => {
    let compared = 0;
    inRandomPlay(({ before, posts, pick }) => {
      const [seat, text] = pick(posts);
      const { lines } = bloodHorizon.sealed.check(before.state, seat, { text });
      const alone = klona(before);
      for (const other of alone.state.warlords) if (other.seat !== seat) other.standingOrders = [];
      const { entries } = docketsIn(resolveAll(alone, [[seat, text]]).told).find((sheet) => sheet.seat === seat);
      for (const [index, line] of lines.entries()) {
        if (line.verdict === 'conditional' || line.from !== 'post') continue;
        expect([line.text, line.verdict]).toEqual([entries[index].text, entries[index].verdict]);
        compared += 1;
      }
    });
    expect(compared).toBeGreaterThan(200);
  });

  it('sending back the template changes nothing', () => {
    inRandomPlay(({ outcome: { game, told } }) => {
      const posts = game.state.warlords.flatMap(({ seat }) => {
        const template = noticesFor(told, seat).find(({ topic }) => topic === 'template');
        return template ? [[seat, template.blocks[0].lines.join('\n')]] : [];
      });
      const [sent, silent] = [resolveAll(game, posts), resolveAll(game, [])];
      const written = docketsIn(sent.told).flatMap(({ entries }) => entries.filter(({ post }) => post !== null));
      expect(written.filter(({ verdict }) => verdict !== 'ok')).toEqual([]);
      const effects = ({ told }) =>
        told.filter(({ notice }) => ['books', 'battle', 'realm', 'timers'].includes(notice.topic));
      expect(effects(sent)).toEqual(effects(silent));
    });
  });

  it('looking changes nothing', () => {
    inRandomPlay(
      ({ before, posts, pick }) => {
        const { state } = fileAll(before, posts);
        const copy = klona(state);
        const [seat, text] = pick(posts);
        bloodHorizon.sealed.check(state, seat, { text });
        bloodHorizon.rulebook(state, player(seat));
        bloodHorizon.view(state, player(seat)).world.warlords[0].provinces.length = 0;
        expect(state).toEqual(copy);
      },
      { games: 2 },
    );
  });
});

it("a raider's identity changes nothing that a third player, or the public, receives", () => {
  const raid = fc.record({
    band: fc.integer({ min: 1, max: 3 }),
    guards: fc.array(fc.constantFrom('Militia', 'Raiders', 'Sharpshooters'), { maxLength: 3 }),
    plan: fc.subarray(['stance Flank at P2', 'fight to the end at P2', 'pillage Wells in P2', 'redeploy at P2']),
    answer: fc.subarray([
      'stance Charge at P2',
      'pillage Stronghold in P1',
      'pillage Stronghold in P3',
      'bar Ash at P2',
    ]),
    secret: fc.string(),
  });
  const seenWith = (raider, { band, guards, plan, answer, secret }) => {
    const units = Array(3).fill('Raiders');
    const game = new Wasteland({
      Ash: { stock: RICH, units, traits: ['Scavvies', 'General'] },
      Brand: { stock: RICH, units: guards, home: ['Wells'] },
      Cinder: { stock: RICH, units, traits: ['Buzzards', 'Builder'] },
    });
    game.game.dice.secret = secret;
    const viewers = [player('W2'), SPECTATOR];
    const received = () =>
      viewers.map((viewer) => [
        game.told.filter(({ audience }) => mayRead(viewer, audience)),
        bloodHorizon.view(game.world, viewer),
      ]);
    return [
      () =>
        game
          .file(raider, [`raid P2 with ${band} Raiders`, ...plan].join('\n'))
          .file(raider === 'Ash' ? 'Cinder' : 'Ash', 'pass'),
      () => game.resolve(),
      () => game.file(raider, plan.join('\n')),
      () => game.file('Brand', answer.join('\n')),
      () => game.resolve(),
    ].map((step) => [step() && received(), game.check('Brand', answer.join('\n'))]);
  };
  fc.assert(
    fc.property(raid, (setUp) => void expect(seenWith('Ash', setUp)).toEqual(seenWith('Cinder', setUp))),
    { numRuns: 25 },
  );
});
