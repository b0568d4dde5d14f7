import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { RICH, Wasteland } from '../../../../test/support/wasteland.ts';
import { playScript } from '../../../index.ts';
import { bloodHorizon } from '../index.ts';

const file = (path) => new URL(`../../../../${path}`, import.meta.url);
const play = (path) => playScript(bloodHorizon, readFileSync(file(path), 'utf8'));
const { state } = play('test/posts/situation.muster').game;

/** What runs, and in brackets what is proposed. A request is "ask", and an error with no correction is "error". */
function outcome(lines) {
  return lines
    .filter(({ from }) => from === 'post')
    .flatMap(({ verdict, reading, proposed, warnings }) => {
      if (proposed.length > 0) return `(${proposed.join('; ')})`;
      if (verdict === 'story') return warnings;
      return reading?.replace(/^ask: .*/, 'ask') ?? 'error';
    });
}

function check(name, text, world = state) {
  const { seat } = world.warlords.find((warlord) => warlord.name.includes(name));
  return bloodHorizon.sealed.check(world, seat, { text }).lines;
}

const read = (...post) => outcome(check(...post));

test.each(readdirSync(file('test/posts/scripts')))('the script %s plays as it expects', (name) => {
  const script = readFileSync(file(`test/posts/scripts/${name}`), 'utf8');
  expect(script).toMatch(/^expect /m);
  expect(() => playScript(bloodHorizon, script)).not.toThrow();
});

describe('what runs', () => {
  test.each([
    ['the third person', 'Vex', 'Mother Vex has her people dig wells at Mercy.', ['build Wells in P7']],
    ['the passive', 'Kessler', 'Two Warriors are to be mustered.', ['train 2 Warriors']],
    [
      'a ledger',
      'Kessler',
      'Income:\n+2 Supplies (Workshop)\n\nSpending:\n-4 Supplies, -2 Scrap: 2 Warriors',
      ['train 2 Warriors'],
    ],
    ['a sheet', 'Vex', 'Army: 1 Militia, 2 Fanatics\nConstruction: Forge (Mercy)\nPolicy: none', ['build Forge in P7']],
    [
      'a table',
      'Vex',
      '| Unit | Have | Recruiting |\n|-|-|-|\n| Militia | 1 | 0 |\n| Fanatics | 2 | 3 |',
      ['train 3 Fanatics'],
    ],
    ["a verb's heading", 'Gutz', 'Disband:\n- 1 Raiders', ['disband 1 Raiders']],
    ["a place's heading", 'Vex', '**Mercy**\n- Wells\n- produce Water', ['build Wells in P7', 'choose Water in P7']],
    ['abbreviations', 'Ironside', '2 vets, give sable 3 sup', ['train 2 Veterans', 'give 3 Supplies to Lady Sable']],
    [
      'part of a name',
      'Vex',
      'I am swapping 3 Water to Kessler for his 2 Scrap.',
      ['trade 3 Water to Baron Kessler for 2 Scrap'],
    ],
    ['"there"', 'Vex', 'Mercy is thirsty. We dig Wells there.', ['build Wells in P7']],
    ['"my capital"', 'Vex', 'A Forge in my capital, please.', ['build Forge in P1']],
    ['"the new province"', 'Pim', 'I put a Shrine in the new province.', ['build Shrine in P12']],
    [
      'a name just given',
      'Pim',
      'P12 is now called Footnote.\nWells go up in Footnote.',
      ['name P12 Footnote', 'build Wells in P12'],
    ],
    ['a summary', 'Vex', 'Vex raises a Forge at Mercy.\n\nOOC: build Forge in P7', ['build Forge in P7']],
    [
      'a side in a war',
      'Ironside',
      "I'm joining Sable with my Veterans.",
      ['join Lady Sable at P5', 'assign 1 Veterans to P5'],
    ],
    ['an edit', 'Gutz', 'Train 3 Raiders.\nEDIT: make that 2', ['train 2 Raiders']],
    ['a moved building', 'Vex', 'Build a Forge in P1\nEDIT: sorry, P7 not P1', ['build Forge in P7']],
    ['a retraction', 'Gutz', 'Train 1 Outriders and 1 Militia.\nEDIT: scratch the Outriders', ['train 1 Militia']],
    ['a purpose', 'Pim', 'I build a Barracks in P6 to train Conscripts.', ['build Barracks in P6']],
    ['this turn and the next', 'Vex', 'Wells in Mercy now, and a Forge there next turn.', ['build Wells in P7']],
  ])('%s', (_, name, text, orders) => {
    expect(read(name, text)).toEqual(orders);
  });
});

test.each([
  ['a recap', 'Last turn I built a Forge in Mercy and trained 3 Fanatics.'],
  ['a status list', 'Weeping Cistern: Rural Stronghold, Shrine\nMercy: Barracks\n1 Militia\n2 Fanatics'],
  ['a threat', 'If you touch Mercy I will attack Kesslerton.'],
  ['a denial', 'I am not building a Forge in Mercy or training any Fanatics.'],
  ['speech that spans lines', 'She cried, "Hear me!\nBuild Wells in Mercy.\nTrain 2 Fanatics."'],
  ['a later plan', 'Next turn I will build a Forge in Mercy and train 2 Fanatics.'],
  ["a rival's deeds", 'Kessler is building a Fortress and training 2 Veterans.'],
  ['a deed that is only spoken of', 'Building a Forge in Mercy would be a waste.'],
  ['a denial at a distance', 'Do not, under any circumstances, build Wells in Mercy.'],
  ['advice', 'Sable, you should build a Barracks.'],
  ['talk', 'Hold your tongue. Send my regards to the weather. Make no mistake.'],
])('%s is story, and draws no warning', (_, text) => {
  expect(read('Vex', text)).toEqual([]);
});

test.each([
  'I send a spy to Kesslerton.',
  'I bribe their mechanics.',
  'GM, does a Monastery take a new slot?',
  'I offer Gutz a trade pact.',
  'Should Gutz take the Bazaar, recruit 2 Militia.',
  'Train 2 Militia, but only if Gutz wins.',
  'Train 2 Militia when Gutz attacks.',
  "Unless Gutz backs off I'm joining Sable.",
])('%s goes to the referee, and nothing runs', (text) => {
  expect(read('Vex', text)).toEqual(['ask']);
});

describe('what is proposed', () => {
  test('a place in doubt has its alternatives', () => {
    expect(check('Vex', 'I build a Forge.')).toMatchObject([
      { verdict: 'proposed', reading: null, proposed: ['build Forge in P1'], alternatives: [['build Forge in P7']] },
    ]);
  });

  test('so has a target', () => {
    expect(check('Kessler', 'I declare war on Vex.')[0]).toMatchObject({
      proposed: ['declare war on Mother Vex for P1'],
      alternatives: [['declare war on Mother Vex for P7']],
    });
  });

  test.each([
    ['biuld wells in mercy', ['build Wells in P7'], []],
    ['build barraks in P1, train 1 fanatic', ['build Barracks in P1', 'train 1 Fanatics'], []],
  ])('%s stays unreadable, and carries its correction', (text, proposed, alternatives) => {
    expect(check('Vex', text)).toMatchObject([{ verdict: 'unreadable', proposed, alternatives }]);
  });

  test.each([
    'Touch my caravans again and I declare war on Kesslerton.',
    'I will attack Kesslerton and burn it, mark my words.',
  ])('%s may be a threat, and starts no war by itself', (text) => {
    expect(read('Vex', text)).toEqual(['(declare war on Baron Kessler for P2)']);
  });

  test("an order in the warlord's own mouth", () => {
    expect(read('Vex', 'Vex rose. "Dig Wells at Mercy," she said.')).toEqual(['(build Wells in P7)']);
  });

  test('never what the rules would refuse', () => {
    expect(check('Vex', 'Maybe build a Fortress.')).toMatchObject([
      { verdict: 'unreadable', proposed: [], answer: expect.stringContaining('needs a working Workshop') },
    ]);
  });
});

describe('a post of its own kind', () => {
  const game = () => new Wasteland({ Cinder: { stock: RICH, traits: ['Scavvies', 'Explorer'] } });
  const lines = (text) =>
    game()
      .check('Cinder', text)
      .lines.filter(({ from }) => from === 'post');

  test('right prices and a heading draw no warning', () => {
    const post =
      'Policy: Organize Explorers (-2 Supplies)\nBuild Wells (-2 Supplies, +2 Water)\nRecruit:\n- Recruit 2 militia';
    expect(outcome(lines(post))).toEqual(['policy Organize Explorers in P3', 'build Wells in P3', 'train 2 Militia']);
    expect(lines(post).flatMap(({ warnings }) => warnings)).toEqual([]);
  });

  test('nothing but ">" lines is proposed', () => {
    expect(outcome(lines('> Build a Marketplace\n> Train 2 Militia\n> Send an expedition'))).toEqual([
      '(build Marketplace)',
      '(train 2 Militia)',
      '(send expedition)',
    ]);
  });

  test('each line of prose runs, is proposed or goes to the referee', () => {
    const post = [
      'The young of the gulch are called up into two new Militia.',
      'Wells are ordered to slake the war effort.',
      'Scout Hobb will explore the dry lake north of us.',
      'Task Sister Vane to haul 2 Water over to Ash.',
      'Train one Militia. If that is not allowed, build a Shrine.',
    ];
    expect(outcome(lines(post.join('\n')))).toEqual([
      '(train 2 Militia)',
      '(build Wells)',
      '(send expedition)',
      'give 2 Water to Ash',
      'train 1 Militia',
      'ask',
    ]);
  });

  test('all that is taken back leaves nothing to run', () => {
    const post =
      'Build Wells.\nTrain 2 Militia.\nActually, make that 1 Militia.\nNever mind the wells.\nRemove order: train 2 Militia\nCancel the militia.';
    expect(outcome(lines(post))).toEqual([]);
    expect(lines(post)[0].answer).toBe('It is taken back further down.');
  });
});

describe('across posts and turns', () => {
  const game = () => new Wasteland({ Ash: { stock: RICH } });
  const built = (played) => played.province('P1').buildings.map(({ type }) => type);

  test('a later post corrects and cancels an earlier one', () => {
    const played = game();
    for (const post of ['Build Wells and train 3 Militia.', 'Actually, make that 2 Militia.', 'Never mind the wells.'])
      played.file('Ash', post);
    played.resolve();
    expect(played.warlord('Ash').units).toHaveLength(2);
    expect(built(played)).toEqual(['Rural Stronghold']);
  });

  test('cancelling what was never ordered says so', () => {
    expect(game().answer('Ash', 'cancel build Wells')).toMatchObject({
      verdict: 'failed',
      answer: 'You have not ordered "build Wells".',
    });
  });

  test('"same as last turn" repeats what ran, and is the writer\'s secret', () => {
    const played = game().resolve({ Ash: 'train 1 Militia. train 1 Veterans. name P1 Dust' });
    expect(outcome(played.check('Ash', 'Same as last turn.').lines)).toEqual(['train 1 Militia']);
    expect(bloodHorizon.known(played.world, { role: 'player', seat: 'W2' }).warlords[0].lastOrders).toBeUndefined();
  });

  test('a taught nickname and a taught phrase are read', () => {
    const played = game().referee('teach grunts means Militia').referee('teach the usual means build Wells');
    expect(outcome(played.check('Ash', 'The usual. I also want 2 grunts.').lines)).toEqual([
      'build Wells in P1',
      'train 2 Militia',
    ]);
  });
});

test("another pack's names are read as well", () => {
  const pack = readFileSync(file('examples/packs/medieval-realm.yaml'), 'utf8');
  const script = `rules blood-horizon
pack medieval-realm.yaml
referee: add warlord Baron Wulfric, Lowlanders, Mason, Meadows, Elmstead
  add warlord Dame Isolde, Marchers, Marshal, Crags
  start at turn 5`;
  const world = playScript(bloodHorizon, script, { packs: { 'medieval-realm.yaml': pack } }).game.state;
  const post =
    'A farm is to be raised at Elmstead, and Wulfric calls up two bands of peasants. I will keep my word, and send Isolde 2 silver.';
  expect(read('Wulfric', post, world)).toEqual([
    'build Farmstead in P1',
    'train 2 Levies',
    'give 2 Silver to Dame Isolde',
  ]);
});

test('a question reaches the referee without its out-of-character tag', () => {
  const [line] = check('Pim', 'OOC: does the Archive stack with a second one?');
  expect(line.reading).toBe('ask: does the Archive stack with a second one?');
});

test.each([
  ['strike-out in HTML', 'Kessler', '<del>Train 2 Warriors</del>\nBuild Wells in P8', ['build Wells in P8']],
  [
    'a force given row by row',
    'Gutz',
    'unit | how many | where\nRaiders | 2 | attack P5\nOutriders | 1 | attack P5',
    ['assign 2 Raiders, 1 Outriders to P5'],
  ],
  ['one side of an agreed trade', 'Ironside', 'Deal. 3 Fuel going to Kessler.', ['(give 3 Fuel to Baron Kessler)']],
  ['a building that is running', 'Ironside', 'Garage is running, militia on the gate.', []],
  ['an order of battle', 'Ironside', 'Order of battle: 1 Veterans, 1 Raiders, 1 Militia', []],
  ['rows from a spreadsheet', 'Ironside', 'Province\tBuild\tTrain\nCamp Delta\tnone\t2 Warriors', ['train 2 Warriors']],
  ['as many as there are already', 'Vex', '@GM also 2 fanatics for me', ['(train 2 Fanatics)']],
  [
    'an exception',
    'Gutz',
    'Everybody except the Militia attacks the Bazaar.',
    ['(assign 2 Raiders, 1 Outriders to P5)'],
  ],
  ['a force on the move', 'Gutz', '2 Raiders and the Outriders go in at P5.', ['assign 2 Raiders, 1 Outriders to P5']],
  ['a regret', 'Sable', 'This is what I get for building a market.', []],
])('%s runs nothing that was not meant', (_, name, text, expected) => {
  expect(read(name, text)).toEqual(expected);
});
