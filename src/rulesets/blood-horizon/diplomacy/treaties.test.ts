import { describe, expect, test } from 'vitest';
import { openCampaigns } from '../../../../test/support/campaigns.ts';
import { RICH, Wasteland } from '../../../../test/support/wasteland.ts';
import { RULESETS } from '../../index.ts';
import { knownWorld } from '../knowledge/known.ts';
import { openlyAwaited } from '../knowledge/status.ts';
import { proposalsNotice } from '../reports/treaties.ts';
import { alliesOf, vassalsOf } from '../treaties/bonds.ts';
import { treatyProposalsTo } from './proposals.ts';

const ARMED = { units: ['Warriors', 'Warriors'], stock: RICH };
const armed = () => new Wasteland({ Ash: ARMED, Brand: ARMED, Cinder: ARMED });
const known = (game, who) => knownWorld(game.world, game.viewer(who));

/** Ash proposes, Brand signs, and the turn is played. */
function signed(terms, game = armed(), how = '') {
  return game.turn({ Ash: `propose to Brand${how}: ${terms}`, Brand: 'sign treaty with Ash' });
}

describe('the language', () => {
  test.each([
    'propose to Brand: peace for 5 turns and I pay 2 Supplies each turn for 3 turns',
    'propose to Brand in secret: I pay 4 Supplies now and Brand pays 5 Supplies on turn 9',
    'propose to Brand: alliance until turn 12 and embargo on Cinder for 2 turns',
    'propose to Brand: I give a guarantee and Brand becomes a vassal for 4 turns',
    'propose to Brand: Brand pays 2 Supplies, 1 Water each turn from turn 7',
    'propose to Brand: I pay 1 Fuel each turn',
    'propose to Brand: "No spies. None, and no priests; ever" for 3 turns and Brand cedes P2',
    'propose to Brand: end the war for P2 and I surrender at P1',
    'renounce treaty with Brand',
    'withdraw proposal to Brand',
    'forgive debt of Brand',
    'refuse call from Brand at P2',
  ])('"%s" reads back as itself', (order) => {
    expect(armed().check('Ash', order).lines[0].reading).toBe(order);
  });

  test('a term that cannot be read runs no part of the sentence', () => {
    const { lines } = armed().check('Ash', 'propose to Brand: I pay 2 Suplies now and peace');
    expect(lines).toMatchObject([{ verdict: 'unreadable', answer: expect.stringContaining('Did you mean Supplies') }]);
  });
});

describe('signing', () => {
  test('the partner sees a proposal once it is filed, and may sign it turns later', () => {
    const game = armed().file('Ash', 'propose to Brand: peace for 2 turns');
    expect(treatyProposalsTo(known(game, 'Brand'), 'W2')).toHaveLength(1);
    expect(JSON.stringify(known(game, 'Cinder'))).not.toContain('"peace"');
    game.turn().turn().turn({ Brand: 'sign treaty with Ash' });
    expect(game.world.treaties).toMatchObject([{ signed: 7 }]);
    expect(game.turn().world.treaties).toEqual([]);
  });

  test('a change voids a signature, even one that is saved again afterwards', () => {
    const game = armed().file('Ash', 'propose to Brand: peace', { key: 'a' });
    game.file('Brand', 'sign treaty with Ash', { key: 'b' });
    game.file('Ash', 'propose to Brand: Brand pays 40 Supplies now', { key: 'a' });
    game.file('Brand', 'build Wells\nsign treaty with Ash', { key: 'b' });
    expect(game.check('Brand', '').lines[1]).toMatchObject({
      verdict: 'failed',
      answer: expect.stringMatching(/void/),
    });
    expect(game.turn().world.treaties).toEqual([]);
  });

  test('a signature given before any proposal signs nothing', () => {
    const game = armed().turn({ Brand: 'sign treaty with Ash', Ash: 'propose to Brand: Brand pays 40 Supplies now' });
    expect(game.verdicts('Brand')).toEqual(['failed']);
  });

  test('where there are several it asks which, and a word tells them apart', () => {
    const game = armed().file('Ash', 'propose to Brand: peace\npropose to Brand: alliance');
    expect(game.answer('Brand', 'sign treaty with Ash')).toMatchObject({
      verdict: 'proposed',
      proposed: ['sign treaty with Ash: peace'],
      alternatives: [['sign treaty with Ash: alliance']],
    });
    expect(alliesOf(game.turn({ Brand: 'sign the alliance with Ash' }).world, 'W1', 'open')).toEqual(['W2']);
  });

  test('the report gives each of several proposals its own answer', () => {
    const game = armed().turn({ Ash: 'propose to Brand: peace\npropose to Brand in secret: alliance' });
    const report = JSON.stringify(proposalsNotice(game.world, 'W2'));
    const answers = report.match(/sign treaty with [^\\]+/g);
    expect(answers).toEqual(['sign treaty with Ash: peace', 'sign treaty with Ash in secret: alliance']);
    for (const answer of answers)
      expect(game.answer('Brand', answer)).toMatchObject({ verdict: 'ok', reading: answer });
  });

  test('a counter rejects, and keeps a secret a secret', () => {
    const game = armed().file('Ash', 'propose to Brand in secret: peace for 9 turns');
    expect(game.turn({ Brand: 'counter Ash: peace for 3 turns' }).world.treatyProposals).toEqual([
      { from: 'W2', to: 'W1', treaty: { secret: true, terms: [{ kind: 'peace', turns: 3 }] } },
    ]);
  });

  test('the same terms from both make one treaty', () => {
    const game = armed().file('Ash', 'propose to Brand: I pay 1 Fuel each turn');
    game.file('Brand', 'propose to Ash: Ash pays 1 Fuel each turn');
    expect(game.turn({ Ash: 'sign treaty with Brand', Brand: 'sign treaty with Ash' }).world.treaties).toHaveLength(1);
    expect(game.verdicts('Brand')).not.toContain('failed');
  });

  test('past the limit, proposals are neither shown nor made', () => {
    const post = Array.from({ length: 50 }, (_, index) => `propose to Brand: peace for ${index + 1} turns`).join('\n');
    const game = armed().file('Ash', post);
    expect(treatyProposalsTo(game.world, 'W2')).toHaveLength(40);
    expect(game.turn().world.treatyProposals).toHaveLength(20);
  });

  test('a proposal lapses when its turn has gone by', () => {
    const game = armed().turn({ Ash: 'propose to Brand: I pay 1 Fuel on turn 6' });
    expect(game.world.treatyProposals).toHaveLength(1);
    expect(game.turn().world.treatyProposals).toEqual([]);
  });

  test('land is not ceded for a price that the buyer does not have', () => {
    const game = armed();
    const land = game.land('Ash', 'Scablands');
    expect(signed(`I cede ${land} and Brand pays 60 Supplies now`, game).provinces('Ash')).toContain(land);
  });

  test('a vassal serves one overlord, and a secret one counts only in secret', () => {
    const game = signed('Brand becomes a vassal', armed(), ' in secret');
    expect([vassalsOf(game.world, 'W1', 'all'), vassalsOf(game.world, 'W1', 'open')]).toEqual([['W2'], []]);
    game.turn({ Cinder: 'propose to Brand: Brand becomes a vassal', Brand: 'sign treaty with Cinder' });
    expect(game.verdicts('Brand')).toEqual(['failed']);
  });

  test('with the setting off, nothing is proposed and nothing binds', () => {
    const game = signed('peace').referee('setting treaties off').turn();
    expect(game.answer('Ash', 'propose to Brand: alliance').answer).toContain('turned off');
    expect(game.answer('Ash', 'declare war on Brand for P2').verdict).toBe('ok');
  });
});

test('a pasted thread can hold a proposal and its signature, and its checks say so', async () => {
  const campaigns = await openCampaigns({ rulesets: RULESETS });
  const seats = ['Ash', 'Brand'].map((name) => `referee: add warlord ${name}, Scavvies, Prophet`);
  const script = ['rules blood-horizon', ...seats, 'referee: start'].join('\n');
  const { campaign } = await campaigns.createFromScript({ name: 'Thread', script });
  const posts = [
    { seat: 'W2', key: 'a', text: 'propose to Ash: peace' },
    { seat: 'W1', key: 'b', text: 'sign treaty with Brand' },
  ];
  const { checks } = await campaign.fileThread({ posts });
  expect(checks[1].lines).toMatchObject([{ verdict: 'ok', reading: 'sign treaty with Brand: peace' }]);
});

describe('payments', () => {
  test('a loan can be spent in its turn, and the check says what that depends on', () => {
    const game = new Wasteland({ Ash: { stock: { Supplies: 4 } } });
    game.file('Ash', 'propose to Brand: I pay 4 Supplies now and Brand pays 5 Supplies on turn 6');
    const { lines, warnings } = game.check('Brand', 'sign treaty with Ash\nbuild Wells\nbuild Wells');
    expect(lines.map(({ verdict }) => verdict)).toEqual(['ok', 'conditional', 'conditional', 'conditional']);
    expect(warnings).toEqual(['Next turn: You must pay Ash 5 Supplies, and are 3 Supplies short.']);
  });

  test('a missed payment is a debt that only the two see, and it is collected later', () => {
    const game = signed('I pay 3 Supplies now', new Wasteland({ Ash: { stock: { Supplies: 1 } } }));
    expect(game.report('Brand')).toContain('Ash owes you 2 Supplies');
    expect(known(game, 'Brand').treaties[0].debts.W1).toEqual({ Supplies: 2 });
    expect(known(game, 'Cinder').treaties).toEqual([]);
    expect(game.turn().world.treaties).toEqual([]);
    expect(game.stock('Brand').Supplies).toBe(3 + 4);
  });

  test('what a treaty brings cannot be traded on in the same turn', () => {
    const game = new Wasteland({ Ash: { stock: { Fuel: 1 } } });
    game.turn({ Ash: 'propose to Brand: I pay 1 Fuel now', Brand: 'sign treaty with Ash\ngive 1 Fuel to Cinder' });
    expect([game.stock('Brand').Fuel, game.stock('Cinder').Fuel]).toEqual([1, undefined]);
  });

  test('a pause for plans pays nothing twice', () => {
    expect(signed('I pay 1 Fuel each turn').turn({ Cinder: 'declare war on Ash for P1' }).stock('Brand').Fuel).toBe(52);
  });
});

describe('peace and war', () => {
  test('a peace stops a declaration and joining an attack, but not an unnamed raid', () => {
    const game = signed('peace', new Wasteland({ Ash: { units: ['Raiders'], stock: RICH }, Cinder: ARMED }));
    game.resolve({ Ash: 'declare war for P2\njoin Cinder\nraid P2 with 1 Raiders', Cinder: 'declare war for P2' });
    expect(game.verdicts('Ash')).toEqual(['failed', 'failed', 'ok']);
    expect(game.resolve().world).toMatchObject({ breaches: [], treaties: [{ signed: 5 }] });
  });

  test('renouncing, anywhere in the same post, frees the hand and marks the record', () => {
    const game = signed('peace').resolve({ Ash: 'declare war on Brand for P2\nrenounce treaty with Brand' });
    expect(game.verdicts('Ash')).toEqual(['ok', 'ok']);
    expect(game.news('treaty renounced')).toMatchObject([{ who: 'W1', whom: 'W2' }]);
    expect(known(game, 'public').breaches).toMatchObject([{ kind: 'renounced', by: 'W1', what: 'peace' }]);
  });

  test('a treaty that both renounce ends with no mark on either', () => {
    const game = signed('peace').turn({ Ash: 'renounce treaty with Brand', Brand: 'renounce treaty with Ash' });
    expect([game.world.treaties, game.world.breaches, game.verdicts('Brand')]).toEqual([[], [], ['ok']]);
  });

  test('a promise ends with the peace beside it', () => {
    expect(signed('peace for 2 turns and "No spies"').turn().world.treaties).toEqual([]);
  });

  test('land under attack cannot be passed to a friend', () => {
    const game = armed();
    const land = game.land('Ash', 'Scablands');
    game.resolve({ Cinder: `declare war for ${land}` });
    const verdicts = ['Brand', 'Cinder'].map((to) => game.answer('Ash', `propose to ${to}: I cede ${land}`).verdict);
    expect(verdicts).toEqual(['failed', 'ok']);
  });

  test('a secret treaty is broken in secret', () => {
    const game = signed('peace', armed(), ' in secret').turn({ Ash: 'renounce treaty with Brand' });
    expect(game.report('Cinder')).not.toMatch(/treaty/i);
    expect([known(game, 'Brand').breaches.length, known(game, 'Cinder').breaches.length]).toEqual([1, 0]);
  });

  test('a peace signed in the pause ends the war before its battle', () => {
    const game = armed().resolve({ Ash: 'declare war on Brand for P2' });
    game.resolve({ Brand: 'propose to Ash: peace and I pay 5 Fuel now', Ash: 'sign treaty with Brand' });
    expect([game.battles, game.stock('Ash').Fuel]).toEqual([[], 55]);
  });
});

describe('calls to arms', () => {
  const attacked = (how) => signed('alliance', armed(), how).resolve({ Cinder: 'declare war on Ash for P1' });

  test('the pause waits for an open ally, whose silence is a refusal', () => {
    const game = attacked();
    expect(game.report('Brand')).toContain('Ash calls you to arms');
    expect(openlyAwaited(game.world)).toContain('W2');
    expect(game.resolve().world.breaches).toMatchObject([{ kind: 'refused call', by: 'W2', against: 'W1' }]);
  });

  test.each([
    [{ Brand: 'join Ash' }, 0],
    [{ Ash: 'bar Brand' }, 0],
    [{ Brand: 'refuse call from Ash' }, 1],
  ])('after %o the record has %i marks', (orders, marks) => {
    expect(attacked().resolve(orders).world.breaches).toHaveLength(marks);
  });

  test('a secret ally is not awaited, and is not blamed for a pause that they never saw', () => {
    const game = attacked(' in secret');
    expect(openlyAwaited(game.world)).not.toContain('W2');
    expect(game.resolve().world.breaches).toEqual([]);
    expect(attacked(' in secret').resolve({ Brand: 'pass' }).world.breaches).toMatchObject([{ secret: true }]);
  });

  test('a vassal is called to an attack, and an ally is not', () => {
    const calls = (terms) => signed(terms).resolve({ Ash: 'declare war on Cinder for P3' }).world.calls;
    expect([calls('Brand becomes a vassal').length, calls('alliance').length]).toEqual([1, 0]);
  });
});
