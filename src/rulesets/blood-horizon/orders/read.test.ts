import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { RICH, Wasteland } from '../../../../test/support/wasteland.ts';
import { writeOrder } from '../basics/write-order.ts';
import { orderSchema } from '../order.ts';
import { readOrders } from './read.ts';

function rustHollow(options = {}) {
  const game = new Wasteland(options);
  game.province('P1').name = 'Rust Hollow';
  game.world.pack.events.Plague.choices = { Quarantine: { aliases: [], cost: {}, effects: [] } };
  return game;
}

const game = rustHollow();
const sentences = (text, { world } = game) => readOrders(world, 'W1', text);
const read = (text, table = game) =>
  sentences(text, table).map((sentence) => {
    if (sentence.kind === 'order') return writeOrder(table.world, sentence.order);
    if (sentence.kind === 'proposed') return `proposed ${writeOrder(table.world, sentence.proposed[0])}`;
    return sentence.kind === 'story' ? 'story' : 'error';
  });
const orders = (text, table = game) => read(text, table).filter((reading) => reading !== 'story');

describe('orders as players type them', () => {
  test.each([
    ['BUILD WELLS', ['build Wells in P1']],
    ['- construct a scavenger camp at rust hollow (3 Supplies, 1 Scrap)', ['build Scavenger Camp in P1']],
    ['2) Recruit two militia and one raider.', ['train 2 Militia', 'train 1 Raiders']],
    ["I'll build a Market, then train Militia x2", ['build Marketplace in P1', 'train 2 Militia']],
    ['[b]Upgrade[/b] the Stronghold to a Fortress', ['build Fortress in P1']],
    ['**build** Warlord’s Palace', ["build Warlord's Palace in P1"]],
    ['Spend 2 supplies on wells', ['build Wells in P1']],
    ['Organise explorers', ['policy Organize Explorers in P1']],
    ['every turn: make fuel', ['every turn: make Fuel']],
    ['pass', ['pass']],
    ['ask: I bribe their mechanics', ['ask: I bribe their mechanics']],
  ])('the check echoes %s', (typed, readings) => {
    const lines = game.check('Ash', typed).lines.filter(({ from }) => from === 'post');
    expect(lines.map(({ reading }) => reading)).toEqual(readings);
  });

  test.each([
    ['We will raise another Militia Battalion!', ['train 1 Militia']],
    ['• hire 2x militia', ['train 2 Militia']],
    ['2x train militia', ['train 2 Militia']],
    ['- x2 train militia', ['train 2 Militia']],
    ['2 x train militia', ['train 2 Militia']],
    ['2x train 3 militia', ['error']],
    ['1. Then erect a wall in P1 Rust Hollow', ['build Debris Wall in P1']],
    ['a) build: wells at P1 (Rust Hollow)', ['build Wells in P1']],
    ['🔨 __build__ `Wells`', ['build Wells']],
    ['ｂｕｉｌｄ ｗｅｌｌｓ', ['build Wells']],
    ['Action 1: Build a new Market', ['build Marketplace']],
    ['Train 2 units of Militia', ['train 2 Militia']],
    ['send 2 water to cinder in exchange for 1 scrap', ['trade 2 Water to Cinder for 1 Scrap']],
    ['Purchase 2 militia', ['train 2 Militia']],
    ['Make a marketplace', ['build Marketplace']],
    ['Purchase luxuries', ['policy Purchase Luxuries']],
    ['build 2 militia', ['train 2 Militia']],
    ['build Barracks and Forge in P5', ['build Barracks in P5', 'build Forge in P5']],
    ['build Wells and 2 Militia', ['build Wells', 'train 2 Militia']],
    ['make fuel and forge supplies', ['make Fuel', 'forge Supplies']],
    ['Make fuel and Forge supplies', ['make Fuel', 'forge Supplies']],
    ['activate P5 and P6', ['activate P5', 'activate P6']],
    ['build wells; train militia', ['build Wells', 'train 1 Militia']],
    ['build wells then pass', ['build Wells', 'pass']],
    ['build wells # for the Fanatics. Train militia', ['build Wells']],
    ['sell 1 scrap and 1 water for 1 supplies', ['sell 1 Scrap, 1 Water']],
    ['make scrap', ['scavenge Scrap']],
    ['forge scrap into supplies', ['forge Supplies']],
    ['hire wise men: science', ['policy Hire Wise Men for Science']],
    ['convert 2 supplies into fuel', ['scavenge Fuel']],
    ['give Brand 2 water and 1 scrap', ['give 1 Scrap, 2 Water to Brand']],
    ['give 2 water to @Brand and 1 scrap to cinder', ['give 2 Water to Brand', 'give 1 Scrap to Cinder']],
    ['sell a militia to Brand for 3S 1Sc', ['trade 1 Militia to Brand for 3 Supplies, 1 Scrap']],
    ['trade with Cinder: 3 scrap for 2 supplies', ['trade 3 Scrap to Cinder for 2 Supplies']],
    ['every turn: make fuel and sell 2 scrap', ['every turn: make Fuel', 'every turn: sell 2 Scrap']],
    ['Let the water flow', ['policy Let Water Flow']],
    ['send another expedition', ['send expedition']],
    ['Found the kingdom of Saltmarch.', ['found kingdom Saltmarch']],
    ['make Brand commander at P1', ['commander Brand at P1']],
    ['extend the war by a turn', ['extend war by 1']],
    ['Building wells', ['build Wells']],
    ['Explore', ['policy Organize Explorers']],
    ['declare war on Brand', ['declare war on Brand for P2']],
    ['attack Brand', ['declare war on Brand for P2']],
    ['build Wells (if Brand attacks)', ['proposed if Brand attacks me: build Wells']],
    ['build Wells in P1 unless Brand attacks', ['proposed unless Brand attacks me: build Wells in P1']],
    ['If they come, hold the Fortress.', ['ask: If they come, hold the Fortress.']],
    ['ask whether it is safe', ['ask: ask whether it is safe']],
    ['No orders this turn.', ['pass']],
    ['Build wells. Ask: is it safe? Really.', ['build Wells', 'ask: is it safe? Really.']],
  ])('%s', (typed, readings) => {
    expect(read(typed)).toEqual(readings);
  });

  test.each([
    ['biuld wells', /Did you mean build\?/],
    ['biuld barraks', /Did you mean build\?/],
    ['build barraks', /Did you mean Barracks\?/],
    ['make fule', /Did you mean Fuel\?/],
    ['train war', /Warriors or War Rig\?/],
    ['train 0 militia', /too few/],
    ['train -1 militia', /too few/],
    ['train 1.5 militia', /not a whole number/],
    ['train 1,00 militia', /not a whole number/],
    ['train 99999999999999999999 militia', /too many/],
    ['sell 1000000 scrap and 1000000 scrap', /too large/],
    ['build Wells, then train 2 milita', /Did you mean Militia\?/],
    ['build Wells in P1 and a Markt in P5', /Did you mean Marketplace\?/],
    ['build Wells in Rust Holow', /Did you mean Rust Hollow\?/],
    ['sell 2 scrap to Cinder', /Say what Cinder pays/],
    ['train militia, -1 raider', /too few/],
    ['give water to Brand', /Say how many/],
    ['give 2 water to Brnd', /Did you mean Brand\?/],
    ['sell 3 Scrap for 2 Supplies', /say "to" whom/],
    ['upgrade the Stronghold to an Outpost', /upgrades to Fortress/],
    ['hold at P1', /"stance Hold", or "hold the Fortress"/],
    ['every turn: declare war for P2', /cannot be a standing order/],
    ['name P1 P2', /province's number/],
  ])('%s is an error, and runs nothing', (typed, reason) => {
    expect(sentences(typed)).toMatchObject([
      { kind: 'unreadable', line: 1, text: typed, reason: expect.stringMatching(reason) },
    ]);
  });

  test.each([
    'Old Meg spat. Only fools build Wells here.',
    'They say Brand will attack P1 before the year is out.',
    'Do not build Wells.',
    "I won't build Wells.",
    'No one came.',
    'We will build Wells when the rains come.',
    'Every turn the dust grows thicker.',
    'Build Wells?',
    'Shall we build Wells; train Militia?',
    '"Fools. Build Wells."',
    "She spat. 'Fools. Build Wells.'",
    'b̶u̶i̶l̶d̶ ̶w̶e̶l̶l̶s̶',
  ])('%s is story', (typed) => {
    expect(new Set(read(typed))).toEqual(new Set(['story']));
  });

  test('an error voids only its own sentence, and each keeps its line', () => {
    expect(sentences('build wells. Train milita.\n\npass').map(({ kind, line }) => [kind, line])).toEqual([
      ['order', 1],
      ['unreadable', 1],
      ['order', 3],
    ]);
  });

  test('a post that takes too much working out loses only its lists', () => {
    const answered = sentences(`${`build ${'Wells in P1, '.repeat(11)}x\n`.repeat(30)}train militia`);
    expect(answered.slice(-2)).toMatchObject([
      { reason: expect.stringContaining('too many lists') },
      { kind: 'order' },
    ]);
  });

  test('an unclosed quotation mark costs one line', () => {
    expect(read('build "Wells\ntrain militia\nHe said "go. Build a wall\npass')).toEqual([
      'error',
      'train 1 Militia',
      'story',
      'pass',
    ]);
  });

  test('a forum post runs only its Orders spoiler, and nothing that it quotes', () => {
    const spoiler =
      'Build a Shrine.\n[spoiler=Orders]\n[list]\n[*]Build a Marketplace in P1\n[*]train 1 militia\n[/list]\n[/spoiler]';
    expect(orders(spoiler)).toEqual(['proposed build Shrine', 'build Marketplace in P1', 'train 1 Militia']);
    expect(orders('[quote="dustqueen"]train 1 militia[/quote]\n> build Wells\nHa. Build a Garage.')).toEqual([
      'build Garage',
    ]);
  });

  test.each(['Orders for turn 5', 'Orders for the battles of turn 5'])(
    '"%s" and comments read as nothing',
    (heading) => {
      expect(read(`${heading}\n# In force already. Change any that you wish:\npass\n# build Wells`)).toEqual(['pass']);
    },
  );
});

describe('what leads up to an order', () => {
  const twoLands = rustHollow();
  twoLands.land('Ash', 'Scablands');
  twoLands.province('P2').name = 'Defences';

  test.each([
    ['P4: build Wells', ['build Wells in P4']],
    [
      '- **P4** - build Wells. Build a Shrine; train militia',
      ['build Wells in P4', 'build Shrine in P4', 'train 1 Militia'],
    ],
    ['[P4] build Wells and build a Shrine in P1', ['build Wells in P4', 'build Shrine in P1']],
    ['In Rust Hollow I will build Wells', ['build Wells in P1']],
    ['Rust Hollow (P1): build Wells', ['build Wells in P1']],
    ['At P2, stance Charge', ['stance Charge at P2']],
    ['P4: every turn: build Wells', ['every turn: build Wells in P4']],
    ['P4: build barraks', ['error']],
    [
      'P4:\n\n- build Wells\nP1\n- build Wells\n\nbuild Wells',
      ['build Wells in P4', 'build Wells in P1', 'proposed build Wells in P1'],
    ],
    ['P4:\nbuild Wells\nElsewhere:\nbuild Wells', ['build Wells in P4', 'proposed build Wells in P1']],
    ['Defences:\nbuild Wells', ['proposed build Wells in P1']],
    ['EDIT: also train 1 militia', ['train 1 Militia']],
    ['Military: train 2 militia', ['train 2 Militia']],
    ["Ash: this turn I'm going to train a Militia, please", ['train 1 Militia']],
    ['name P1 Yes Please', ['name P1 Yes Please']],
    ['OOC: Question for the GM: is it safe?', ['ask: is it safe?']],
  ])('%j', (typed, readings) => {
    expect(orders(typed, twoLands)).toEqual(readings);
  });
});

test.each([
  ['forge 1 Scrap', '"forge" spends 1 Scrap. Name what it makes: "forge Supplies".'],
  ['scavenge Supplies', '"scavenge" spends 2 Supplies. Name what it makes: "scavenge Fuel" or "scavenge Scrap".'],
])('%s is never taken for another conversion', (typed, reason) => {
  expect(sentences(typed)).toMatchObject([{ kind: 'unreadable', reason }]);
});

test('units sent somewhere with no verb are proposed, on the strategic map', () => {
  const marching = new Wasteland({ settings: { strategicMap: true }, Ash: { units: ['Militia'] } });
  expect(read('Militia to P2', marching)).toEqual(['proposed move 1 Militia to P2']);
});

test.each([
  ['give 2 scrap to Brand (for 3 supplies)', 'A gift has no price'],
  ['give 2 scrap to Brand - 3 supplies', 'A gift has no price'],
  ['build wells and train 1 militia every turn', 'all of these every turn, or the last?'],
  ['buy 2 scrap from Brand', 'Say what you pay'],
])('%s runs nothing, and is told what to settle', (typed, reason) => {
  expect(sentences(typed)).toMatchObject([{ kind: 'unreadable', reason: expect.stringContaining(reason) }]);
});

describe('a list under a heading', () => {
  test.each(['Do NOT:', 'Last turn:', 'Later:', 'Next turn:', 'Plans for next turn:'])(
    '%s holds it back, as far as a blank line',
    (heading) => {
      const post = `${heading}\n- attack P2\n\nbuild Wells`;
      expect(orders(post)).toEqual(['build Wells']);
      expect(sentences(post)[1]).toEqual({ kind: 'story', line: 2, text: '- attack P2' });
    },
  );

  test.each([
    ['If Brand attacks:', 'if Brand attacks me: declare war for P2'],
    ['If Brand wins:', 'ask: If Brand wins: - attack P2'],
  ])('"%s" is its condition, for the rules or for the referee', (heading, reading) => {
    expect(orders(`${heading}\n- attack P2\n\nbuild Wells`)).toEqual([reading, 'build Wells']);
  });

  test.each(['Orders for next turn:', 'Orders for turn 99', 'Turn 98 orders:'])('%s only proposes it', (heading) => {
    expect(orders(`${heading}\n- build Wells`)).toEqual(['proposed build Wells']);
  });

  test.each(['Standing orders:', 'Every turn:'])('%s makes it stand', (heading) => {
    expect(orders(`${heading}\n- make fuel\n- stance Hold\n\nbuild Wells`)).toEqual([
      'every turn: make Fuel',
      'stance Hold',
      'build Wells',
    ]);
  });
});

describe('a stated price', () => {
  test.each([
    'build Camp (3 Supplies, 1 Scrap)',
    'build Camp [3S 1Sc] in P1',
    'build Camp - 3 supplies and 1 scrap',
    'build Camp—3 S/1 Sc',
    'build Camp (cost: -3 Supplies, -1 Scrap)',
    'build Camp -3 Supplies -1 Scrap',
    'build Camp: 3 Supplies, 1 Scrap',
    'build Camp for 3 supplies + 1 scrap',
    'spend 3 supplies and 1 scrap on a camp',
  ])('is kept from %s', (typed) => {
    expect(sentences(typed)).toMatchObject([
      { order: { building: 'Scavenger Camp' }, price: { Supplies: 3, Scrap: 1 } },
    ]);
  });

  test('belongs to the item that it follows', () => {
    expect(sentences('build Wells (2 S) and a Shrine (free)').map(({ price }) => price)).toEqual([{ Supplies: 2 }, {}]);
  });

  test('draws a warning only if it is wrong', () => {
    const rich = rustHollow({ Ash: { stock: RICH } });
    expect(rich.answer('Ash', 'build Wells (2 Supplies)').warnings).toEqual([]);
    expect(rich.answer('Ash', 'build Wells (3 Supplies)').warnings).toEqual([expect.stringContaining('3 Supplies')]);
  });
});

describe('names', () => {
  test.each(['Build', 'Wells', 'In', 'Hold and Storm', 'Road to War', 'St. Jude, the Lost', 'Every Turn', 'Why?'])(
    'a province called %s still works',
    (name) => {
      const named = new Wasteland().resolve({ Ash: `name P1 "${name}"` });
      expect(read(`build Wells in ${name}, then pass`, named)).toEqual(['build Wells in P1', 'pass']);
    },
  );

  test.each(['Wells.', 'Ha.', 'And', 'Then', 'Every'])(
    "a rival's province called %s spoils nobody's orders",
    (name) => {
      const named = new Wasteland().resolve({ Brand: `name P2 "${name}"` });
      const post = 'Ha. Build Wells. Train militia and make fuel then pass\nevery turn: make fuel';
      expect(orders(post, named)).toEqual([
        'build Wells',
        'train 1 Militia',
        'make Fuel',
        'pass',
        'every turn: make Fuel',
      ]);
    },
  );

  test('a new name stops where the next order starts', () => {
    expect(read('name P1 St. Jude, then build wells')).toEqual(['name P1 "St. Jude"', 'build Wells']);
    expect(read('name P1 Dust, then build barraks')).toEqual(['error']);
  });

  test('a title that a report prints names its warlord', () => {
    const crowned = new Wasteland().referee('set Brand kingdom Saltmarch');
    expect(read('join Brand, Ruler of Saltmarch at P2', crowned)).toEqual(['join Brand at P2']);
  });

  test('a policy is stopped by name only where it is running', () => {
    const exploring = new Wasteland().referee('for Ash: organize explorers');
    expect(read('stop exploring', exploring)).toEqual(['stop policy in P1']);
    expect(read('stop hire wise men', exploring)).toEqual(['error']);
  });

  test("a house rule's buildings, verbs and policies are read like the game's own", () => {
    const house = new Wasteland();
    const { buildings, policies } = house.world.pack;
    const brewing = { type: 'conversion', verb: 'brew', spend: { Water: 2 }, into: ['Luxuries'], turns: 0 };
    buildings.Still = { ...buildings.Garage, aliases: ['Brewery'], effects: [brewing] };
    policies['Feed the Poor'] = { ...policies['Let Water Flow'], aliases: [] };
    expect(read('build a brewery. Brew lux. Feed the poor.', house)).toEqual([
      'build Still',
      'brew Luxuries',
      'policy Feed the Poor',
    ]);
    expect(read('Brew lux.')).toEqual(['story']);
  });

  test("reading is the same whatever the other players' secrets are", () => {
    const other = rustHollow({ Brand: { stock: RICH, units: ['Raiders'], points: { Faith: 9, Science: 19 } } });
    other.file('Brand', 'name P2 Hidden Vale. Raid P1 with 1 Raiders');
    const post = 'raid Hiden Vale with 1 Raidrs. give 1 Fule to Brnd. upgrade Stronghold. stop exploring. make fuel';
    expect(sentences(post, other)).toEqual(sentences(post));
  });
});

describe('the order reference', () => {
  const page = readFileSync(new URL('../../../../docs/blood-horizon/orders.md', import.meta.url), 'utf8');
  const rowsUnder = (header) =>
    page
      .replace(/ +\|/g, ' |')
      .split('\n\n')
      .filter((table) => table.startsWith(header))
      .flatMap((table) => table.split('\n').slice(2))
      .map((row) => row.split(' | ').map((cell) => cell.replace(/^\| | \|$|`/g, '')));
  const canonical = rowsUnder('| Order | Does |').map(([order]) => order);

  const withAgents = rustHollow({ settings: { spyCost: {}, inciteCost: {}, revoltAt: 8 } });

  test.each(canonical)('%s is its own canonical form', (order) => {
    expect(read(order, withAgents)).toEqual([order]);
  });

  test('has examples of loose wording and of what is not an order', () => {
    expect(rowsUnder('| Typed | Read as |')).not.toEqual([]);
    expect(rowsUnder('| Typed | Taken for |')).not.toEqual([]);
  });

  test('lists every kind of order', () => {
    const listed = new Set(canonical.map((order) => sentences(order, withAgents)[0].order.type));
    expect(listed).toEqual(new Set(orderSchema.options.map(({ shape }) => shape.type.value)));
  });

  test.each([...rowsUnder('| Typed | Read as |'), ...rowsUnder('| Typed | Taken for |')])(
    '%s is %s',
    (typed, reading) => {
      expect(read(typed).join(', ')).toBe(reading);
    },
  );

  test('invisible characters at any word boundary change nothing', () => {
    const gap = fc.constantFrom(' ', '\u00a0', ' \u200b', '\ufeff ', '\u200d \u2060', '\t', '  ');
    fc.assert(
      fc.property(fc.constantFrom(...canonical), fc.infiniteStream(gap), (order, gaps) => {
        expect(read(`\ufeff${order.replaceAll(' ', () => gaps.next().value)}\r\n`, withAgents)).toEqual([order]);
      }),
    );
  });

  test('any jumble of its words and of markup is answered, never thrown', () => {
    const words = [
      ...canonical.flatMap((order) => order.split(' ')),
      ...'[quote] [/quote] ~~ " ( ) , . ; : - and then \n # ?'.split(' '),
    ];
    fc.assert(
      fc.property(
        fc.constantFrom(...canonical),
        fc.array(fc.constantFrom(...words), { maxLength: 12 }),
        (order, jumble) => {
          const answered = sentences(`${order.split(' ')[0]} ${jumble.join(' ')}`);
          expect(answered.length).toBeGreaterThan(0);
          expect(JSON.parse(JSON.stringify(answered))).toStrictEqual(answered);
        },
      ),
      { numRuns: 500 },
    );
  });
});
