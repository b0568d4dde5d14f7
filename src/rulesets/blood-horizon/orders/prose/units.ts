import { cue, hasOneOf, isOneOf } from '../../../../language/tokens.ts';
import { unitType } from '../../content/lookup.ts';
import type { Warlord } from '../../state.ts';
import { clausesAfter, doubted, type Guess, type Setting, sureIf, trustIn } from './guess.ts';
import { amountsIn, countOf } from './phrases.ts';
import { isListing } from './pieces.ts';
import { placeOf } from './places.ts';
import { type Naming, wanting } from './wanting.ts';
import { isDeed, isThing, means, named } from './words.ts';

const PLAINLY_DISBANDING = /^(?:dis|demob|decom|stand|stood|retir|scrap|cut|cull)/;
const A_TOTAL = cue('(?:make it|total of|up to|bring\\w* .{0,20}to) <number>|total .*<unit>');
const HEADS = 'men women souls volunteers recruits';
/** A story may count heads where the rules count units. */
const MAX_UNITS_IN_STORY = 9;

export function ownedCount({ units }: Warlord, unit: string): number {
  return units.filter(({ type }) => type === unit).length;
}

/** Whether a clause trains or disbands a unit that it names. */
export function unitOrders(setting: Setting, naming: Naming): Guess[] {
  const owned = ownedCount(setting.writer, naming.word.name);
  const guess = means(naming.verb, 'remove') ? disbanding(setting, naming, owned) : training(setting, naming, owned);
  return guess ? [guess] : [];
}

/** With no count, it is all of them. */
function disbanding(setting: Setting, naming: Naming, owned: number): Guess | undefined {
  const { word, verb, article } = naming;
  if (owned === 0 || hasOneOf(setting.clause.words, '<rival> <abroad> your')) return undefined;
  const count = naming.count === undefined && article !== 'new' ? owned : countOf(naming);
  return {
    order: { type: 'disband', unit: word.name, count },
    confidence: sureIf(PLAINLY_DISBANDING.test(verb?.word ?? ''), setting, verb),
  };
}

function training(setting: Setting, naming: Naming, owned: number): Guess | undefined {
  const { world, clause, scope } = setting;
  const { word, verb, link, article, isExtra, index } = naming;
  const isOld = owned > 0 && !isExtra;
  const isThose = isOneOf(clause.words[index - 2], 'the') && Number(naming.count) === owned && !means(verb, 'acquire');
  if (isOld && (article === 'owned' || isThose || isFielded(setting, naming))) return undefined;
  if (!verb && (isUpkeep(setting, naming, isOld) || !/^[1-9]\d*$/.test(naming.count ?? '1'))) return undefined;
  const isHeld = isOld && Number(naming.count ?? owned) === owned && !isOrderedAfter(setting);
  const isBecoming =
    (link === 'into' || link === 'as') &&
    article === 'new' &&
    clause.words.some((each) => means(each, 'acquire', 'upgrade'));
  const confidence = isBecoming ? trustIn(setting, clause.words.find(isDeed)) : wanting(setting, naming, isHeld);
  if (!confidence) return undefined;

  const typed = countOf(naming);
  const isHeadcount = typed > MAX_UNITS_IN_STORY && clause.padding > 1;
  const place = world.pack.settings.strategicMap ? placeOf(setting, index).place : undefined;
  const guess: Guess = {
    order: { type: 'train', unit: word.name, count: isHeadcount ? 1 : typed, place },
    confidence,
    hint: named(clause.words, 'place') ?? scope.place,
    isBare: !verb,
    isHeld: isHeld && !verb,
    isExtra,
  };
  return isHeadcount || isCountUnclear(setting, naming, owned)
    ? doubted(guess, 'It does not say how many units.')
    : guess;
}

/** A table's "2 Militia | train" has its verb in the next cell. */
function isOrderedAfter(setting: Setting): boolean {
  const [next] = clausesAfter(setting);
  return next?.mood === 'plain' && means(next.words[0], 'acquire') && !next.words.some(isThing);
}

/** Units that go somewhere, or do something, are those that the warlord has. */
function isFielded(setting: Setting, naming: Naming): boolean {
  const { clause } = setting;
  const { verb, index } = naming;
  const next = clausesAfter(setting).find(
    ({ text, joint }) => !isListing(joint) || !/^(?:<number> )?<unit>$/.test(text),
  );
  if (
    !verb &&
    next &&
    isListing(next.joint) &&
    /^(?:<number> )?(?:\w+ )?<unit>.*<abroad>/.test(next.text) &&
    !next.words.some((word) => means(word, 'acquire'))
  )
    return true;
  if (means(verb, 'acquire') || (isOneOf(verb, 'go goes going') && !hasOneOf(clause.words, '<abroad>'))) return false;
  if (means(verb, 'get') && naming.article === 'new' && !hasOneOf(clause.words, '<abroad> <rival>')) return false;
  const rest = clause.words.slice(index + 1);
  const deed = rest.findIndex((other) => isDeed(other) && !means(other, 'acquire'));
  const isSubject = !verb && deed >= 0 && !hasOneOf(rest.slice(0, deed), '<building>');
  return isSubject || means(verb, 'commit', 'attack', 'raid') || /<abroad>|<rival>|<unit> to <place>/.test(clause.text);
}

/** A ledger's "Militia: 1 Water" is what they cost to keep. */
function isUpkeep({ world, clause }: Setting, { word, count }: Naming, isOld: boolean): boolean {
  const paid = amountsIn(clause.words).map(({ name }) => name);
  const { cost, upkeep } = unitType(world.pack, word.name);
  const isPaidIn = (price: object): boolean => paid.length > 0 && paid.every((name) => name in price);
  return (
    hasOneOf(clause.words, 'upkeep') || (isOld && upkeep.some(isPaidIn) && (count === undefined || !isPaidIn(cost)))
  );
}

function isCountUnclear(
  { clause, clauses }: Setting,
  { count, word, article, isVague, gap }: Naming,
  owned: number,
): boolean {
  if (owned > 0 && A_TOTAL.test(clause.text)) return true;
  if (count !== undefined) return count !== '1' && gap > 0 && hasOneOf(clause.words, HEADS);
  const isOne = hasOneOf(clause.words, 'a an another');
  if (isVague || (!isOne && (clause.padding > 2 || (article === 'new' && /s$/i.test(word.text))))) return true;
  // A number that nothing has explained may be its count.
  return clauses.some(
    ({ words }) =>
      !words.some((other) => other !== word && isThing(other)) &&
      words.some(
        (other, at) =>
          other.kind === 'number' &&
          !/^[-+=]$/.test(words[at - 1]?.text ?? '') &&
          (!words[at + 1] || isOneOf(words[at + 1], ', of unit units')),
      ),
  );
}
