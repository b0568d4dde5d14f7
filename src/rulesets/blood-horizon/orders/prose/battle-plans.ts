import { cue, hasOneOf } from '../../../../language/tokens.ts';
import { fortressName } from '../../basics/write-order.ts';
import type { Stance } from '../../content/values.ts';
import type { Order, ProvinceId } from '../../order.ts';
import type { Clause } from './clauses.ts';
import { battleOf } from './forces.ts';
import { type Confidence, clausesAfter, type Guess, labelled, type Setting } from './guess.ts';
import { ownedCount } from './units.ts';
import { named } from './words.ts';

type Battle = ProvinceId | undefined;

/** The plans that a phrase gives by itself. `count` is the number in its clause. */
const PLANS: [RegExp, Confidence, (at: Battle, count: number) => Order][] = [
  [
    /^(?=.*\brounds?\b).*\b(?:withdraw|retreat|fall\w* back|pull\w* (?:out|back)|break off|bail)/,
    'sure',
    (at, round) => ({ type: 'withdraw', round, at }),
  ],
  [
    cue('to the death|fight\\w* to the (?:last|bitter end|end)'),
    'likely',
    (at) => ({ type: 'withdraw', round: null, at }),
  ],
  [cue('sall(?:y|ies|ying)|sortie|meet\\w* .*in the (?:open|field)'), 'likely', (at) => ({ type: 'sally', at })],
  [cue('redeploy\\w*'), 'likely', (at) => ({ type: 'redeploy', at })],
  [
    cue('(?:extend|prolong|lengthen|stall|delay)\\w* .*(?:war|siege)'),
    'sure',
    (at, turns) => ({ type: 'extend', turns, at }),
  ],
  [cue('(?:hasten|shorten)\\w* .*(?:war|siege|battle)'), 'sure', (at, turns) => ({ type: 'hasten', turns, at })],
];
const STANCES: [Stance, RegExp][] = [
  ['Charge', cue('(?<!in )charg(?:e|es|ing)|aggressive\\w*|all out|head on|frontal|offensive')],
  ['Flank', cue('flank\\w*|outflank\\w*|pincer')],
  ['Hold', cue('defensive\\w*|hold\\w*|dig(?:s|ging)? in|stand\\w* (?:firm|fast|ground)')],
];
const A_STANCE = cue('stance|tactics?|posture');
const HOLDING = cue(
  '(?:hold|stay|remain|defend|fight)\\w* (?:from )?(?:(?:in|inside|within|behind) )?(?:the |my |our )?<building>',
);
const COMMANDING = cue('commander|take command|has command|give\\w* .*command|in command');
const FRONT = 'front frontline vanguard lead leads';
const LINING_UP = cue('front|frontline|vanguard|leads?|first|line|formation|lineup|behind(?! (?:him|her|me|us))|rear');
const ORDINALS = ['first', 'second', 'third'];

export function plansIn(setting: Setting): Guess[] {
  const { world, clause } = setting;
  const { words } = clause;
  const at = battleOf(setting);
  const text = labelled(setting);
  if (!at && !A_STANCE.test(text)) return [];
  const count = Number(named(words, 'number')) || ORDINALS.findIndex((ordinal) => hasOneOf(words, ordinal)) + 1 || 1;
  const plans = PLANS.filter(([said]) => said.test(text)).map(
    ([, confidence, orderFor]): Guess => ({ order: orderFor(at, count), confidence }),
  );
  const commander = COMMANDING.test(clause.text) ? named(words, 'rival') : undefined;
  const isHolding = HOLDING.test(text) && named(words, 'building') === fortressName(world.pack);
  const likely: (Order | undefined)[] = [
    isHolding ? { type: 'hold', at } : undefined,
    lineIn(setting, at),
    commander ? { type: 'commander', commander, at } : undefined,
  ];
  return [
    ...plans,
    ...stanceIn(setting, at),
    ...likely.flatMap((order): Guess[] => (order ? [{ order, confidence: 'likely' }] : [])),
  ];
}

/** Every defender's story says "hold", so that one counts only under a heading. */
function stanceIn(setting: Setting, at: Battle): Guess[] {
  const { clause, scope } = setting;
  const [stance] = STANCES.find(([, said]) => said.test(clause.text)) ?? [];
  const isNamed = A_STANCE.test(labelled(setting));
  const isPlanned = isNamed || /\b(?:battle|plan|strategy)\b/.test(scope.label);
  if (!stance || (!isPlanned && (stance === 'Hold' || clause.text.includes('<resource>')))) return [];
  return [{ order: { type: 'stance', stance, at }, confidence: isNamed ? 'sure' : 'likely' }];
}

/** "Militia in front, Warriors behind". The whole sentence is read at its first clause about the line. */
function lineIn(setting: Setting, at: Battle): Order | undefined {
  const { writer, clause, clauses, scope } = setting;
  if (clauses.find(({ text }) => text.includes('<unit>') && LINING_UP.test(`${scope.label} ${text}`)) !== clause)
    return undefined;
  const rank = ({ words }: Clause): number => (hasOneOf(words, FRONT) ? 0 : hasOneOf(words, 'rear back last') ? 2 : 1);
  const mentioned = [clause, ...clausesAfter(setting)]
    .toSorted((a, b) => rank(a) - rank(b))
    .flatMap(({ words }) => words);
  const units = new Set(
    mentioned.filter(({ kind, name }) => kind === 'unit' && ownedCount(writer, name) > 0).map(({ name }) => name),
  );
  return units.size > 1 ? { type: 'line', line: [...units].map((unit) => ({ unit })), at } : undefined;
}
