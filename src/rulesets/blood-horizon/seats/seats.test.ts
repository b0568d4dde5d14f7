import { describe, expect, it } from 'vitest';
import { RICH, Wasteland } from '../../../../test/support/wasteland.ts';
import { MAX_FILING_BYTES } from '../../../engine/sealed-orders.ts';
import { bloodHorizon } from '../index.ts';

const statuses = (game) => bloodHorizon.seats(game.world).map(({ status }) => status);
const view = (game, who) => bloodHorizon.view(game.world, game.viewer(who));
const posts = (game) => game.warlord('Ash').filing.posts.map(({ text }) => text);

describe('filing', () => {
  it('adds a post, edits one by its key, or replaces them all', () => {
    const game = new Wasteland().file('Ash', 'build Wells', { key: 'a' }).file('Ash', 'train Militia');
    expect(posts(game.file('Ash', 'build Forge', { key: 'a' }))).toEqual(['build Forge', 'train Militia']);
    expect(posts(game.file('Ash', 'pass', { replace: true }))).toEqual(['pass']);
  });

  it('takes orders up to the limit, over all posts, and no more', () => {
    const game = new Wasteland().file('Ash', `# ${'x'.repeat(MAX_FILING_BYTES - 2)}`);
    expect(() => game.file('Ash', 'x')).toThrow(/65 KB of orders/);
  });

  it('keeps missing, saved, ready and passed apart, and never awaits one who is out', () => {
    const game = new Wasteland().file('Ash', 'build Wells', { ready: false }).file('Brand', 'pass');
    expect(statuses(game)).toEqual(['saved', 'passed', 'missing']);
    game.file('Ash', '').warlord('Cinder').provinces.length = 0;
    expect([statuses(game), view(game, 'public').awaited]).toEqual([['ready', 'passed', 'out'], []]);
  });

  it('awaits a raider in the pause, but says so only to them and the referee', () => {
    const game = new Wasteland({ Ash: { units: ['Raiders'] } }).resolve({ Ash: 'raid P2 with 1 Raiders' });
    expect(statuses(game)).toEqual(['missing', 'missing', 'idle']);
    expect([view(game, 'Ash').status, view(game, 'Cinder').awaited]).toEqual(['missing', ['W2']]);
  });
});

describe('the check', () => {
  it('gives the reading, the cost, the stock left and the exact shortfall', () => {
    const { lines, forecast } = new Wasteland({ Ash: { stock: { Supplies: 3 } } }).check(
      'Ash',
      'wells, I say!\nbuild wells\nbuild forge',
    );
    expect(lines.slice(-2)).toMatchObject([
      { line: 2, verdict: 'ok', reading: 'build Wells in P1', cost: '2 Supplies', left: '1 Supplies' },
      { line: 3, verdict: 'failed', answer: expect.stringContaining('1 Supplies, 2 Scrap short') },
    ]);
    expect(forecast).toBe('3 Supplies, 1 Scrap, 2 Water');
  });

  it('warns of a unit that will go unpaid', () => {
    const game = new Wasteland({ Ash: { units: ['War Rig'], stock: { Fuel: 1, Luxuries: 1 } } });
    expect(game.check('Ash', 'pass').warnings).toEqual([]);
    expect(game.check('Ash', 'give 1 Fuel to Brand').warnings).toEqual([
      expect.stringMatching(/^Next turn: Your War Rig goes unpaid/),
    ]);
  });

  it('warns of a wrong price, and of a raid with nothing to pillage', () => {
    const { lines, warnings } = new Wasteland({ Ash: { stock: RICH, units: ['Raiders'] } }).check(
      'Ash',
      'build Wells (1 Supplies)\nraid P2 with 1 Raiders',
    );
    expect(lines[0].warnings).toEqual(['You wrote 1 Supplies, but it costs 2 Supplies.']);
    expect(warnings).toEqual([expect.stringMatching(/no building to pillage/)]);
  });

  it('marks what depends on another player, whatever that player holds', () => {
    const orders = 'trade 2 Water to Brand for 2 Supplies\nbuild Wells\ngive 1 Water to Cinder\njoin Brand at P3';
    const check = (stock) => new Wasteland({ Ash: { stock: { Water: 3 } }, Brand: { stock } }).check('Ash', orders);
    expect(check({}).lines.map(({ verdict }) => verdict)).toEqual(['conditional', 'conditional', 'ok', 'conditional']);
    expect(check({})).toEqual(check(RICH));
  });

  it('runs a post after those already filed', () => {
    const { lines } = new Wasteland({ Ash: { stock: { Supplies: 2 } } })
      .file('Ash', 'build Wells')
      .check('Ash', 'train Militia');
    expect(lines).toMatchObject([
      { from: 'filed', verdict: 'ok' },
      { from: 'post', verdict: 'failed' },
    ]);
  });
});

describe('a view', () => {
  it('tells both sides once a trade is agreed, and nobody before', () => {
    const game = new Wasteland({ Ash: { stock: RICH }, Brand: { stock: RICH } });
    const answer = (name) => game.check(name, '').lines[0].answer;
    game.file('Ash', 'trade 2 Scrap to Brand for 1 Fuel');
    expect(answer('Ash')).toContain('if Brand orders the same terms');
    game.file('Brand', 'trade 1 Fuel to Ash for 2 Scrap');
    expect([answer('Ash'), answer('Brand')]).toEqual([
      expect.stringContaining('Brand has agreed'),
      expect.stringContaining('Ash has agreed'),
    ]);
    expect(game.resolve().report('Ash')).toContain('You get 1 Fuel');
  });

  it('shows a trade offer to its partner alone', () => {
    const game = new Wasteland().file('Ash', 'trade 1 Scrap to Brand for 2 Water\ngive 1 Fuel to Brand');
    expect(view(game, 'Brand').offers).toMatchObject([
      { from: 'W1', acceptance: { partner: 'W1', give: { resources: { Water: 2 } } } },
    ]);
    expect(view(game, 'Cinder').offers).toEqual([]);
  });

  it('shows stocks and units to others only with open books', () => {
    const seen = (openBooks) =>
      view(new Wasteland({ Ash: { stock: RICH, units: ['Militia'] }, settings: { openBooks } }), 'Brand').world
        .warlords[0];
    expect(seen(false)).toEqual(expect.objectContaining({ stock: {}, units: [] }));
    expect(seen(true)).toMatchObject({ stock: RICH, units: [{ type: 'Militia' }] });
  });

  it('holds no Faith and no unreached tier, and nor does the rulebook', () => {
    const game = new Wasteland({ Ash: { points: { Science: 20, Faith: 4321 } } });
    const seen = (who) => JSON.stringify([view(game, who), bloodHorizon.rulebook(game.world, game.viewer(who))]);
    expect(seen('referee')).toMatch(/Crop Rotation[\s\S]*4321/);
    expect(seen('Ash')).toContain('"Writing"');
    expect(seen('Ash')).not.toMatch(/Crop Rotation|4321/);
    expect(seen('Brand')).not.toContain('"Writing"');
  });
});
