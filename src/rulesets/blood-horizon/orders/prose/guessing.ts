import { cue, hasOneOf, isOneOf } from '../../../../language/tokens.ts';
import { type Order, standingOrderSchema } from '../../order.ts';
import { answerIn } from './answers.ts';
import { plansIn } from './battle-plans.ts';
import { buildingOrders } from './buildings.ts';
import { dealIn } from './deals.ts';
import { choiceIn, conversionIn, saleIn, upkeepIn } from './economy.ts';
import { assignmentIn, marchIn } from './forces.ts';
import { doubted, type Guess, reworded, type Setting } from './guess.ts';
import { intrigueIn } from './intrigue.ts';
import { looseEndsIn } from './loose-ends.ts';
import { amountsIn, totalOf } from './phrases.ts';
import { policyIn } from './policies.ts';
import { decreeIn, namingIn, switchIn } from './provinces.ts';
import { unitOrders } from './units.ts';
import { namingAt } from './wanting.ts';
import { declarationIn, joiningIn, pillageIn, raidIn } from './wars.ts';
import { isDeed, isThing, means, type Word } from './words.ts';

/** In "Militia upkeep", the name only describes the next word. */
const DESCRIBED = `upkeep income slot slots bonus discount province output production yield workers square gate gates door
  doors floor roof yard owner boys lads captain commander leader ability trait side stall stalls`;
const EVERY_TURN = cue('(?:every|each|per|a) turn|/ turn|recurring|standing order');
const SAME_AGAIN =
  /^(?=.*(?:last turn|before|again|previous)).*\b(?:same (?:\w+ )?(?:as|again)|repeat|ditto|as (?:i|we) did)/;
const PASSING = cue(`^(?:i |we |ill |im |just |gonna )*(?:pass|passing|skip|skipping|do nothing|doing nothing|
  nothing from (?:me|us)|no (?:orders|actions))(?: for)? (?:this turn|<turn>)$`);
const ONLY_A_COUNT = /^(?:\w+ , )?(?:<number>|another)(?= )(?: more)?(?: (?:in|at|on) <place>)?$|^another$/;
const PRONOUNS = 'it them they theyre those em be is are';
const NOT_ONE_PRICE = 'left total leave leaves each remaining per';

/** The orders that one clause may be giving: by its own words, or by what its pronouns stand for, or at a guess. */
export function guessesIn(setting: Setting): Guess[] {
  const guesses = byItsWords(setting);
  if (guesses.some(({ mood }) => mood !== 'unreal')) return guesses;
  const explicit = withoutPronoun(setting);
  if (!explicit) return [...guesses, ...looseEndsIn(setting)];
  return byItsWords(explicit).map((guess) => doubted({ ...guess, isExtra: false, isHeld: false }));
}

function byItsWords(setting: Setting): Guess[] {
  const { clause, scope } = setting;
  const { words, text, subject, mood } = clause;
  if (PASSING.test(text) && mood !== 'later') return [{ order: { type: 'pass' }, confidence: 'sure' }];
  const answer = subject === 'rival' ? undefined : answerIn(setting);
  if (answer) return [{ mood, ...answer, at: words[0]?.start }];
  const intrigue = intrigueIn(setting);
  if (intrigue.length > 0)
    return intrigue.map((guess) => ({ mood, ...recurring(setting, guess), at: words[0]?.start }));
  const isAboutRival = subject === 'rival' || (scope.rival !== undefined && subject !== 'self');
  const goods = upkeepIn(setting) ?? dealIn(setting) ?? saleIn(setting) ?? conversionIn(setting) ?? choiceIn(setting);
  const found = [
    ...(isAboutRival
      ? []
      : [...holdingsIn(setting), policyIn(setting), namingIn(setting), switchIn(setting), decreeIn(setting)]),
    goods && (!isAboutRival || goods.order.type === 'trade')
      ? { ...goods, at: words.find(({ kind }) => kind === 'resource')?.start }
      : undefined,
    ...(subject === 'rival' ? [] : warfareIn(setting)),
  ].filter((guess) => guess !== undefined);
  const guesses =
    found.length > 0 || subject === 'rival' ? found.map((guess) => recurring(setting, guess)) : repeated(setting);
  return guesses
    .map(
      (guess): Guess => ({ mood, ...(subject === 'staff' ? doubted(guess) : guess), at: guess.at ?? words[0]?.start }),
    )
    .toSorted((a, b) => (a.at ?? 0) - (b.at ?? 0));
}

function holdingsIn(setting: Setting): Guess[] {
  const { clause, clauses } = setting;
  const { words } = clause;
  const guesses = words.flatMap((word, index) => {
    const isDescribing =
      isOneOf(words[index + 1], DESCRIBED) || (/['’]s$/.test(word.text) && isOneOf(words[index + 1], 'new'));
    if ((word.kind !== 'building' && word.kind !== 'unit') || isDescribing) return [];
    const orders = (word.kind === 'building' ? buildingOrders : unitOrders)(setting, namingAt(setting, index));
    return orders.map((guess) => withOtherMeanings({ ...guess, at: word.start }, word));
  });
  const amounts = amountsIn(words).filter(({ sign }) => sign !== '+');
  const isPrice = amounts.every(
    ({ name, count }, index) => /^[1-9]\d?$/.test(count) && amounts.findIndex((other) => other.name === name) === index,
  );
  const isOwnPrice =
    guesses.length === 1 &&
    !hasOneOf(words, NOT_ONE_PRICE) &&
    !clauses.some((other) => other !== clause && other.words.some(isThing));
  return amounts.length > 0 && isPrice && isOwnPrice
    ? guesses.map((guess) => ({ ...guess, price: totalOf(amounts) }))
    : guesses;
}

function withOtherMeanings(guess: Guess, { others = [], kind }: Word): Guess {
  return others.length > 0
    ? { ...guess, alternatives: others.map((name) => ({ ...guess.order, [kind]: name })) }
    : guess;
}

function warfareIn(outer: Setting): (Guess | undefined)[] {
  const opening = raidIn(outer) ?? joiningIn(outer) ?? declarationIn(outer);
  const order = opening?.order;
  const battle = order && ('target' in order ? order.target : 'at' in order ? order.at : undefined);
  const setting = battle ? { ...outer, memory: { ...outer.memory, battle } } : outer;
  const pillage = pillageIn(setting);
  const movement = order?.type === 'raid' || pillage ? undefined : (marchIn(setting) ?? assignmentIn(setting, opening));
  return [opening, movement, pillage, ...plansIn(setting)];
}

/** "2 Militia a turn" may be a rate or a price, so training stands only if it is accepted. */
function recurring({ clause: { text } }: Setting, guess: Guess): Guess {
  if (!EVERY_TURN.test(text)) return guess;
  const { type } = guess.order;
  if (type === 'trade' || type === 'convert' || type === 'sell') return { ...guess, order: standing(guess.order) };
  return type === 'train' && !text.includes('<resource>') ? doubted({ ...guess, order: standing(guess.order) }) : guess;
}

export function standing(order: Order): Order {
  const { data } = standingOrderSchema.safeParse(order);
  return data ? { type: 'every turn', order: data } : order;
}

/** "Same as last turn". */
function repeated({ writer, clause, clauses }: Setting): Guess[] {
  const { words, text, mood, padding } = clause;
  if (!SAME_AGAIN.test(text) || mood === 'denied' || words.some(isThing) || padding > 6) return [];
  const isChanged = clauses.some(({ joint }) => joint === 'but' || joint === 'except');
  const own = mood === 'earlier' ? 'plain' : mood;
  return (writer.lastOrders ?? []).map((order) => ({ order, confidence: isChanged ? 'likely' : 'sure', mood: own }));
}

/** Puts the last thing named in the place of "it" or "them", or after a bare count as in "I train four". */
function withoutPronoun(setting: Setting): Setting | undefined {
  const { clause, memory } = setting;
  const { words, text } = clause;
  const isCountAlone = ONLY_A_COUNT.test(text);
  const isPlain = words.some((word) => isDeed(word) && means(word, 'acquire', 'remove', 'stop', 'upgrade', 'repair'));
  const isLoose =
    (isCountAlone || words.some((word) => isDeed(word) && means(word, 'get'))) &&
    hasOneOf(words, '<place> on each now');
  if (!memory.thing || !(isPlain || isLoose) || words.some(isThing) || clause.padding > 7) return undefined;

  const isCount = (word: Word, at: number): boolean =>
    isOneOf(word, '<number> another') &&
    (isCountAlone || means(words[at - 1], 'acquire', 'get')) &&
    (!words[at + 1] || isOneOf(words[at + 1], 'more in at on to of , now too this'));
  const count = words.findIndex(isCount);
  const at =
    count >= 0
      ? count
      : words.findIndex(
          (word, index) => isOneOf(word, PRONOUNS) || (word.word === 'that' && words[index + 1]?.word === 'now'),
        );
  const pronoun = words[at];
  if (!pronoun || (isOneOf(pronoun, 'is are') && at > 0)) return undefined;
  const thing = { ...memory.thing, start: pronoun.start, end: pronoun.end };
  const instead = count >= 0 ? [pronoun, thing] : isOneOf(pronoun, 'be is are') ? [thing, pronoun] : [thing];
  return reworded(setting, { words: words.toSpliced(at, 1, ...instead) });
}
