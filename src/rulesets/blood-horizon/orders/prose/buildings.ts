import { cue, hasOneOf, isCapitalised, isOneOf } from '../../../../language/tokens.ts';
import { ancestry, buildingType } from '../../content/lookup.ts';
import type { OrderOf, ProvinceId } from '../../order.ts';
import { type Confidence, doubted, type Guess, type Setting, sureIf } from './guess.ts';
import { countOf } from './phrases.ts';
import { isBuilt, onlySiteOf, placeOf, sitesOf } from './places.ts';
import { type Naming, wanting } from './wanting.ts';
import { isDeed, isThing, means, named, type Word } from './words.ts';

type Build = Guess & { order: OrderOf<'build'> };

const PLAINLY_RAZING = /^(?:raz|demol|dismant|destroy|tear|tor|knock|pull|repair|bulldoz|scrap|remov)/;
/** These name an upgrade only with "into". */
const TURNING = /^(?:turn|conver|becom|becam|gr[eo]w)/;
const EVERYWHERE = cue('(?:in|at) (?:each|every|all|<number>) (?:of )?(?:my |our )?(?:<number> )?prov\\w*');

/** What a clause does with one building that it names. */
export function buildingOrders(setting: Setting, naming: Naming): Guess[] {
  const { words } = setting.clause;
  // In "Stronghold to Fortress", the order is the Fortress's.
  if (words.some((other) => isUpgradeOf(setting, other, naming.word))) return [];
  if (abroadOf(setting, naming) && !means(naming.verb, 'acquire')) return [];
  const upgrade = upgradeNamed(setting, naming);
  if (upgrade) return [upgrade];
  if (means(naming.verb, 'remove', 'repair')) return razing(setting, naming);
  const isUpgraded =
    (means(naming.verb, 'upgrade') && !TURNING.test(naming.verb?.word ?? '')) ||
    words[naming.index + 1]?.word === 'upgrade';
  const build = isUpgraded ? upgradeOf(setting, naming) : newBuilding(setting, naming);
  return build ? inEachPlace(setting, naming, build) : [];
}

function isUpgradeOf({ world }: Setting, upgrade: Word, base: Word): boolean {
  return (
    upgrade.kind === 'building' &&
    base.kind === 'building' &&
    ancestry(world.pack, upgrade.name).slice(0, -1).includes(base.name)
  );
}

function abroadOf({ clause: { words } }: Setting, { index }: Naming): ProvinceId | undefined {
  return isOneOf(words[index + 1], 'in at @') ? named(words.slice(index + 2, index + 4), 'abroad') : undefined;
}

/** An upgrade goes where its parent stands, unless its own clause names another province. */
function build(setting: Setting, naming: Naming, building: string, confidence: Confidence): Build {
  const { world, writer, clause } = setting;
  const { place, hint } = placeOf(setting, naming.index);
  const parent = buildingType(world.pack, building).upgrades?.from;
  const site = parent && !(place && clause.text.includes('<place>')) ? onlySiteOf(writer, parent) : undefined;
  const order: Build['order'] = {
    type: 'build',
    building,
    count: countOf(naming),
    place: abroadOf(setting, naming) ?? site ?? place,
  };
  return { order, confidence, hint };
}

/** "Turn it into a Fortress", and "Market → Outpost". */
function upgradeNamed(setting: Setting, naming: Naming): Build | undefined {
  const { world, writer, clause } = setting;
  const { word, link, verb } = naming;
  if (!buildingType(world.pack, word.name).upgrades || sitesOf(writer, word.name).length > 0) return undefined;
  const hasBase = clause.words.some((other) => isUpgradeOf(setting, word, other));
  const upgrading = [...clause.words, verb].find((other) => means(other, 'upgrade'));
  if (!upgrading && link !== '→' && link !== 'into' && !(link === 'to' && (hasBase || clause.padding === 0)))
    return undefined;
  const isClear = upgrading !== undefined || hasBase || link === '→' || clause.text.includes('<place>');
  return build(setting, naming, word.name, sureIf(isClear, setting, upgrading ?? clause.words.find(isDeed)));
}

/** "Upgrade the Shrine". */
function upgradeOf(setting: Setting, naming: Naming): Build | undefined {
  const { buildings } = setting.world.pack;
  const { word, verb, index } = naming;
  const [upgrade, ...others] = Object.keys(buildings).filter((name) => buildings[name]?.upgrades?.from === word.name);
  if (!upgrade || sitesOf(setting.writer, word.name).length === 0) return undefined;
  const isPlain = [verb, setting.clause.words[index + 1]].some((each) => /^(?:up|improv)/.test(each?.word ?? ''));
  const guess = build(setting, naming, upgrade, sureIf(isPlain && others.length === 0, setting, verb));
  return { ...guess, alternatives: others.map((building) => ({ ...guess.order, building })) };
}

function razing(setting: Setting, naming: Naming): Guess[] {
  const { writer, clause } = setting;
  const { word, verb, gap, article, index } = naming;
  if (hasOneOf(clause.words, 'your')) return [];
  if (sitesOf(writer, word.name).length === 0 && article !== 'owned') {
    // "Raze Forge, Wells" cannot raze Wells that are not there.
    return verb === clause.carried ? [build(setting, naming, word.name, 'likely')] : [];
  }
  const { place = onlySiteOf(writer, word.name), hint } = placeOf(setting, index);
  const isClear = PLAINLY_RAZING.test(verb?.word ?? '') && gap < 2 && !hasOneOf(clause.words, '<rival> <abroad>');
  const type = means(verb, 'repair') ? 'repair' : 'raze';
  return [{ order: { type, building: word.name, place }, hint, confidence: sureIf(isClear, setting, verb) }];
}

function newBuilding(setting: Setting, naming: Naming): Build | undefined {
  const { writer, clause, scope } = setting;
  const { word, verb, index, isExtra } = naming;
  const { place } = placeOf(setting, index);
  // A list of several provinces does not show which building is whose.
  const isListing =
    !verb &&
    setting.clauses.flatMap((each) => each.words).filter(({ kind }) => kind === 'place').length > 1 &&
    (scope.isStatus || scope.isEither);
  const isHeld = !isExtra && isBuilt(writer, word.name, isListing ? undefined : place);
  const confidence = wanting(setting, naming, isHeld);
  if (!confidence || (isHeld && !verb && place && !scope.isAction)) return undefined;
  const guess = { ...build(setting, naming, word.name, confidence), isExtra, isBare: !verb, isHeld: isHeld && !verb };
  const isProper = (each: Word): boolean => each.kind === 'word' && isCapitalised(each) && /\p{Ll}/u.test(each.text);
  const unknown = clause.words.find(
    (each, at) => at > index && isProper(each) && isOneOf(clause.words[at - 1], 'in at'),
  );
  if (unknown && !place) return doubted(guess, `You have no province called "${unknown.text}".`);
  // So large a number is more likely a price or a turn.
  return guess.order.count > (verb ? 3 : 2) ? doubted(guess) : guess;
}

/** "Wells in both provinces", and "Wells in Mercy and the Cistern". */
function inEachPlace({ clause, writer }: Setting, { index }: Naming, guess: Build): Build[] {
  const rest = clause.words.slice(index + 1);
  const first = rest.findIndex(({ kind }) => kind === 'place');
  const followsAnd = (at: number): boolean =>
    rest.slice(Math.max(0, at - 4), at).some(({ text }) => text === 'and' || text === '&');
  const listed = rest
    .filter(({ kind }, at) => kind === 'place' && (at === first || followsAnd(at)))
    .map(({ name }) => name);
  const places = EVERYWHERE.test(clause.text) ? writer.provinces.map(({ id }) => id) : [...new Set(listed)];
  if (places.length < 2 || rest.some(isThing)) return [guess];
  const count = guess.order.count === places.length ? 1 : guess.order.count;
  return places.map((place) => ({ ...guess, order: { ...guess.order, count, place }, isExtra: true }));
}
