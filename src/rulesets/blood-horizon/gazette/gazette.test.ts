import { expect, test } from 'vitest';
import { RICH, Wasteland } from '../../../../test/support/wasteland.ts';
import { REFEREE } from '../../../engine/people.ts';
import { FORMAT_NAMES } from '../../../publish/formats.ts';
import { render } from '../../../publish/layout.ts';
import { splitIntoPosts } from '../../../publish/posts.ts';
import { announce } from '../basics/news.ts';
import { gazetteFaults, STANDARD_GAZETTE } from '../content/gazette.ts';
import { FACTS_OF } from '../content/news-kinds.ts';
import { GATHERED } from './gathering.ts';

const ORDERS = {
  Ash: 'build Wells\ndeclare war on Brand for P4\nstance Charge',
  Brand: 'stance Hold',
  Cinder: 'build Wells\nbuild Shrine\nproclaim: The dust is patient.',
};

function onTheBrink(settings = {}) {
  const game = new Wasteland({
    settings: { battlePause: false, ...settings },
    Ash: { stock: RICH, units: Array(8).fill('Veterans') },
    Brand: { stock: RICH, units: ['Militia'] },
    Cinder: { stock: RICH },
  });
  game.province(game.land('Brand', 'Scablands')).name = 'Dustwell';
  game.province('P3').name = 'Mercy';
  return game;
}

const itemsOf = (game) => game.notice('public', 'news').data.items;
const proofsOf = (game) => game.notice('referee', 'gazette proofs').data.proofs;

test('every kind of news has phrases, and every blank in them can be filled', () => {
  const gathered = ['built', 'repaired'];
  expect(GATHERED.map(([kind]) => kind)).toEqual(expect.arrayContaining(gathered));
  expect([...Object.keys(STANDARD_GAZETTE), ...gathered].sort()).toEqual(Object.keys(FACTS_OF).sort());
  expect(gazetteFaults({ gazette: STANDARD_GAZETTE })).toEqual([]);
});

test('the public report opens with the conquest, by name, and building comes last', () => {
  const game = onTheBrink().resolve(ORDERS);
  expect(game.report('public')).toMatch(/^public\n=+\n\nThe gazette of turn 5\n-+\n\nAsh takes Dustwell:\n/);
  expect(itemsOf(game).map(({ kind, seats }) => `${kind} ${seats}`)).toEqual([
    'conquest W1,W2',
    'proclamation W3',
    'first of its kind W3',
    'works W1',
  ]);
  expect(itemsOf(game).map(({ text }) => text)).toEqual([
    expect.stringContaining('Dustwell'),
    expect.stringContaining('“The dust is patient.”'),
    expect.stringContaining('Wells and a Shrine at Mercy'),
    'Ash built Wells at home.',
  ]);
});

test('a treaty renounced and a war declared are one story, of betrayal', () => {
  const game = onTheBrink({ battlePause: true });
  announce(game.world, 'treaty renounced', { who: 'W1', whom: 'W2', terms: 'peace for 5 turns' });
  const [lead, next] = itemsOf(game.resolve(ORDERS));
  expect(lead).toMatchObject({
    headline: 'Ash betrays Brand',
    text: expect.stringMatching(/Dustwell.*peace for 5 turns/),
  });
  expect(next.kind).toBe('proclamation');
});

test('a battle is told from its record, above its folded dice', () => {
  const game = onTheBrink().resolve(ORDERS);
  expect(game.notice('public', 'battle').blocks.slice(0, 2)).toEqual([
    {
      type: 'line',
      text:
        'Ash came against Dustwell with eight Veterans, and found one Militia waiting. Ash charged, and found Brand ' +
        'braced for it. It was not enough. By the end of the first round, Brand had nobody left standing.',
    },
    { type: 'heading', text: 'The dice', folds: true },
  ]);
});

test.each([
  ['Charge', 'Flank', 'Brand set out for the flank, and Ash charged'],
  ['Flank', 'Hold', 'Brand stood and waited, and Ash came round the flank'],
])('%s against %s is told as it was ordered', (attack, defence, told) => {
  const game = onTheBrink().resolve({ Ash: `declare war for P4\nstance ${attack}`, Brand: `stance ${defence}` });
  expect(game.battles[0].telling).toContain(told);
});

test('a revolt is told once, and a plural faction takes a plural verb', () => {
  const game = onTheBrink();
  Object.assign(game.warlord('Cinder'), { name: 'The Rebels', foreign: true });
  announce(game.world, 'invasion', { who: 'W3', whom: 'W2', place: 'P4' });
  announce(game.world, 'revolt', { who: 'W2', place: 'P4' });
  announce(game.world, 'attack repelled', { who: 'W1', whom: 'W3', place: 'P3' });
  announce(game.world, 'conquest', { who: 'W1', whom: 'W3', place: 'P2' });
  expect(itemsOf(game.resolve())).toMatchObject([
    { headline: 'Ash takes P2', text: expect.stringContaining('from the Rebels') },
    { kind: 'revolt' },
    { headline: 'The Rebels hold Mercy', text: expect.stringContaining('The Rebels keep the province.') },
  ]);
});

test('a raid is told without its sender', () => {
  const game = new Wasteland({ settings: { battlePause: false }, Ash: { stock: RICH, units: ['Raiders'] } });
  game.erect('P2', 'Wells').resolve({ Ash: 'raid P2 with 1 Raiders\npillage Wells in P2' });
  expect(itemsOf(game)[0]).toMatchObject({ kind: 'raid pillages', seats: ['W2'] });
  expect(JSON.stringify([game.notice('public', 'news'), game.notice('public', 'battle')])).not.toMatch(/Ash|W1/);
});

test("a referee's verdict is the news, and the telling says so", () => {
  const game = onTheBrink().referee('verdict for P4: defender').resolve(ORDERS);
  expect(itemsOf(game)[0].kind).toBe('attack repelled');
  expect(game.battles[0].telling).toContain('the referee ruled in favour of Brand');
});

test('no phrase comes again until the others have been used, and none costs a die', () => {
  const game = new Wasteland();
  const texts = STANDARD_GAZETTE.proclamation.phrases.map(
    () => itemsOf(game.resolve({ Ash: 'proclaim: Hear me' }))[0].text,
  );
  expect(new Set(texts).size).toBe(texts.length);
  expect(game.rolls).toEqual([]);
});

test("a pack's phrases and weights are used, and a blank that nothing fills is refused", () => {
  const game = onTheBrink();
  const change = (gazette) => game.do(REFEREE, { type: 'house rules', changes: { gazette } });
  expect(() => change({ works: { phrases: ['{whom} builds'] } })).toThrow('Nothing would fill {whom}');
  change({ works: { weight: 99, phrases: ['Masons toil for {who}.'] }, proclamation: { weight: 0 } });
  expect(itemsOf(game.resolve(ORDERS)).map(({ text }) => text)).toEqual([
    'Masons toil for Ash.',
    expect.stringContaining('Dustwell'),
    expect.stringContaining('Shrine'),
  ]);
});

test('the referee rewrites, moves and strikes items, and the public learns nothing of what was there', () => {
  const game = onTheBrink()
    .referee('rewrite news conquest W1 W2 P4: A dark day | Brand weeps, because of it all.')
    .referee('move news works w1 to 1')
    .referee('strike news proclamation W3')
    .referee('strike news first of its kind W3')
    .referee('restore news first of its kind W3')
    .referee('rewrite news battle for P4: It was brief.')
    .referee('strike news conquest W9')
    .resolve(ORDERS);
  expect(itemsOf(game)).toMatchObject([
    { headline: 'Ash builds' },
    { kind: 'note', headline: 'A dark day', text: 'Brand weeps, because of it all.', seats: ['W2'] },
    { kind: 'first of its kind', headline: null },
  ]);
  expect(game.battles[0].telling).toBe('It was brief.');
  expect(JSON.stringify(game.notice('public', 'news'))).not.toMatch(/patient|conquest|war declared/);
  expect(game.report('referee')).toContain('The gazette has no item "conquest W9"');
  expect(itemsOf(game.resolve({ Cinder: 'proclaim: Again' }))[0].kind).toBe('proclamation');
});

test('a rewrite is set aside when what it told of has changed', () => {
  const { id, basis } = proofsOf(onTheBrink().resolve(ORDERS)).find((proof) => proof.id === 'works W1');
  const rewritten = () => onTheBrink().do(REFEREE, { type: 'rewrite news', item: id, basis, text: 'Ash digs.' });
  expect(rewritten().resolve(ORDERS).report('public')).toContain('Ash digs.');
  const changed = rewritten().resolve({ ...ORDERS, Ash: 'build 2 Wells' });
  expect(changed.report('public')).toContain('two Wells');
  expect(changed.report('referee')).toContain('has changed since you rewrote it');
});

test('a proclamation has limits, and may be made in the pause for plans', () => {
  const game = onTheBrink({ battlePause: true });
  expect(game.answer('Ash', `proclaim: ${'word '.repeat(150)}`).answer).toContain('may have 600 characters');
  expect(game.answer('Ash', 'proclaim: a\nproclaim: b\nproclaim: c').verdict).toBe('failed');
  expect(game.resolve(ORDERS).resolve({ Brand: 'proclaim: Come, then.' }).report('public')).toContain('Come, then.');
});

test('news of a warlord who has since been removed does not stop the turn', () => {
  const game = new Wasteland();
  announce(game.world, 'kingdom founded', { who: 'W9', name: 'Nowhere' });
  expect(itemsOf(game.resolve())[0].text).toMatch(/^a warlord who has gone founded/i);
});

test('with placeNames, nameless provinces get names that orders can use', () => {
  const game = onTheBrink({ placeNames: true });
  game.province('P3').name = 'Gallowmere';
  game.resolve();
  expect(['P1', 'P2', 'P3', 'P4'].map((id) => game.province(id).name)).toEqual([
    'Tarwick',
    'Brinemoor',
    'Gallowmere',
    'Dustwell',
  ]);
  expect(game.answer('Ash', 'build Wells in Tarwick').reading).toBe('build Wells in P1');
});

test.each(FORMAT_NAMES)("in %s, a player's words stay text, and every post closes its own fold", (format) => {
  const game = onTheBrink();
  announce(game.world, 'proclamation', { who: 'W2', words: '||[/spoiler][/quote] @everyone' });
  const publication = { notices: game.resolve(ORDERS).notices('public') };
  const count = (text, part) => text.split(part).length - 1;
  const [open, close] = {
    text: ['The dice:', 'The dice:'],
    markdown: [': ||', '\n||'],
    phpbb: ['[quote]', '[/quote]'],
    xenforo: ['[spoiler=', '[/spoiler]'],
  }[format];
  expect(render(publication, format)).toMatch(/Ash takes Dustwell.*eight Veterans.*The dice.*precedence/s);
  expect(count(render(publication, format), close)).toBe(1);
  for (const post of splitIntoPosts(publication, format, 400)) expect(count(post, open)).toBe(count(post, close));
});
