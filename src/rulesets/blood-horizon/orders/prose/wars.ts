import { cue, hasOneOf, isOneOf } from '../../../../language/tokens.ts';
import type { Order, ProvinceId } from '../../order.ts';
import { hasAbility } from '../../realm/army.ts';
import { findHolding } from '../../realm/provinces.ts';
import type { Conflict, Role, Unit } from '../../state.ts';
import { enemyOf, openRole, warAt } from '../../war/conflicts.ts';
import { battleOf, forceIn } from './forces.ts';
import { clausesAfter, clausesBefore, type Guess, labelled, type Setting, sureIf, verbMeaning } from './guess.ts';
import { sitesOf } from './places.ts';
import { ownedCount } from './units.ts';
import { isDeed, isThing, means, named, type Word } from './words.ts';

// Wars and raids that a clause starts or joins.

const DECLARING =
  cue(`declar\\w+ (?:\\w+ )?(?:war|on)|declaration|war (?:is|has been|be) (?:\\w+ )?declared|state of war|
  go(?:es|ing)? to war|(?:make|makes|making|wage|wages|waging|start\\w*) (?:a )?war|war (?:on|against|with|vs)|dow`);
const PLAINLY_ATTACKING = /^(?:attack|invad|besieg|assault)/;
const MENACE = cue('you|your|u|ur|mark my words|or else|swear|burn');
const AGAINST = 'against vs versus from off fight fighting';

/** The clause and those after it, as far as the next deed of another kind. */
function withSequel(setting: Setting): Word[] {
  const { clause } = setting;
  const isOtherDeed = (word: Word): boolean => isDeed(word) && means(word, 'acquire', 'upgrade', 'sell', 'trade');
  const later = clausesAfter(setting);
  const end = later.findIndex(({ words, mood }) => mood !== clause.mood || words.some(isOtherDeed));
  return [clause, ...later.slice(0, end < 0 ? undefined : end)].flatMap(({ words }) => words);
}

/** The province named, or else those of the rival's that fit what is said of it. */
export function targetsIn({ world, scope }: Setting, words: Word[]): ProvinceId[] {
  const abroad = named(words, 'abroad');
  if (abroad) return [abroad];
  const seat = named(words, 'rival') ?? scope.rival;
  const provinces = world.warlords.find((warlord) => warlord.seat === seat)?.provinces ?? [];
  const [building, terrain] = [named(words, 'building'), named(words, 'terrain')];
  const fitting = words.some(({ text }) => /^(?:capital|home)/i.test(text))
    ? provinces.slice(0, 1)
    : provinces.filter((each) => each.terrain === terrain || each.buildings.some(({ type }) => type === building));
  return (fitting.length > 0 ? fitting : provinces).map(({ id }) => id);
}

function pillagers({ world, writer }: Setting): Unit[] {
  return writer.units.filter(({ type }) => hasAbility(world.pack, type, 'pillages'));
}

/** Where it names no units, those that can pillage go. */
export function raidIn(setting: Setting): Guess | undefined {
  const verb = verbMeaning(setting, 'raid');
  if (!verb || verb === setting.clause.carried) return undefined;
  const [target, ...others] = targetsIn(setting, withSequel(setting));
  const force = forceIn(setting);
  const raiders = pillagers(setting);
  if (!target || !(force || raiders.length > 0)) return undefined;
  const units = force ?? Object.fromEntries(raiders.map(({ type }) => [type, ownedCount(setting.writer, type)]));
  return {
    order: { type: 'raid', target, units },
    confidence: sureIf(
      others.length === 0 && (force !== undefined || raiders.length === 1) && !mayBeThreat(setting),
      setting,
      verb,
    ),
    alternatives: others.map((other) => ({ type: 'raid', target: other, units })),
  };
}

const TAKING_TERMS = cue('tak\\w+ (?:\\S+ ){0,3}(?:loan|offer|deal|terms|treaty|pact|truce|peace|tribute)');

export function declarationIn(setting: Setting): Guess | undefined {
  const { world, clause, scope, memory } = setting;
  const { words, subject } = clause;
  const isDeclared = DECLARING.test(labelled(setting)) || /^(?:declare|war)$/.test(scope.label);
  const verb = verbMeaning(setting, 'attack');
  const isAttack =
    verb &&
    (isDeed(verb) || verb === scope.verb) &&
    hasOneOf(words, '<abroad> <rival>') &&
    !hasOneOf(words, '<resource> <building>') &&
    !TAKING_TERMS.test(clause.text);
  const isUrged = verb && words[words.indexOf(verb) - 1]?.kind === 'rival';
  if (!(isDeclared || isAttack) || isUrged) return undefined;

  const targets = targetsIn(setting, isDeclared ? withSequel(setting) : words);
  const [order, ...alternatives] = targets.map(
    (target): Order => ({ type: 'declare war', defender: findHolding(world, target)?.owner.seat, target }),
  );
  if (!order || targets.some((target) => warAt(world, target) || (!isDeclared && target === memory.battle)))
    return undefined;
  const isPlain = isDeclared || PLAINLY_ATTACKING.test(verb?.word ?? '');
  const isClear = (isDeclared || (isPlain && subject !== 'someone')) && !mayBeThreat(setting);
  if (alternatives.length === 0) return { order, confidence: sureIf(isClear, setting, verb) };
  return isPlain
    ? { order, confidence: 'likely', alternatives, doubt: 'A war is for one province, and this does not say which.' }
    : undefined;
}

/** "Touch my caravans again and I attack", or a promise that is made to someone's face. */
function mayBeThreat(setting: Setting): boolean {
  const { clause, clauses } = setting;
  const before = clausesBefore(setting).at(-1);
  const isConsequence =
    before &&
    before.subject !== 'self' &&
    clause.subject === 'self' &&
    ['and', 'or'].includes(clause.joint) &&
    !before.words.some(isThing);
  const isPromise = hasOneOf(clause.words, 'will ill shall gonna going');
  return isConsequence || (isPromise && clauses.some(({ text }) => MENACE.test(text)));
}

export function joiningIn(setting: Setting): Guess | undefined {
  const { world, writer, clause, scope } = setting;
  const { words, subject } = clause;
  const verb = verbMeaning(setting, 'join') ?? verbMeaning(setting, 'help') ?? verbMeaning(setting, 'attack');
  if (!verb || hasOneOf(words, '<resource> me us')) return undefined;
  const text = labelled(setting);
  const isJoining = means(verb, 'join') && (isDeed(verb) || verb === scope.verb || /side of|<rival> side/.test(text));
  const isHelping =
    means(verb, 'help') && subject !== 'someone' && (hasOneOf(words, '<unit>') || verb.word.startsWith('defend'));
  if (!isJoining && !isHelping && !words.some(isDeed)) return undefined;

  const wars = world.conflicts.filter((conflict) => conflict.kind === 'war' && !openRole(conflict, writer.seat));
  for (const war of wars) {
    const isAnotherWar = DECLARING.test(text) && !means(verb, 'join') && named(words, 'abroad') !== war.target;
    const role = isAnotherWar ? undefined : sideTaken(setting, war, verb, wars.length === 1);
    if (role)
      return {
        order: { type: 'join', leader: war[role].leader, at: war.target },
        confidence: sureIf(isJoining || isHelping, setting, verb),
      };
  }
  return undefined;
}

function sideTaken(setting: Setting, war: Conflict, verb: Word, isOnlyWar: boolean): Role | undefined {
  const isJoining = means(verb, 'join');
  const words = isJoining ? withSequel(setting) : setting.clause.words;
  for (const [index, word] of words.entries()) {
    const seat =
      word.kind === 'rival' ? word.name : isJoining && isOneOf(word, 'you your') ? setting.memory.rival : undefined;
    const role = seat && openRole(war, seat);
    if (!role) continue;
    if (hasOneOf(words.slice(Math.max(0, index - 2), index), AGAINST)) return enemyOf(role);
    if (means(verb, 'join', 'help')) return role;
    break;
  }
  const isNamed = named(words, 'abroad') === war.target;
  if (!isNamed && !(isOnlyWar && isJoining)) return undefined;
  if (words.some(({ word }) => /^(?:defen[cds]|protect|reinforc|reliev)/.test(word))) return 'defender';
  if (words.some(({ word }) => /^(?:attack|assault|siege|besieg|invad)/.test(word))) return 'attacker';
  return isNamed && means(verb, 'help') ? 'defender' : undefined;
}

/** The building is the enemy's, in the province fought for if it has one. "Your" makes it more likely a threat. */
export function pillageIn(setting: Setting): Guess | undefined {
  const { world, writer, clause } = setting;
  const { words } = clause;
  const building = named(words, 'building');
  const isAimed = hasOneOf(words, '<unit> <rival> <abroad> her his their');
  const verb =
    verbMeaning(setting, 'pillage') ??
    words.find((word) => isAimed && isDeed(word) && means(word, 'raid', 'attack', 'remove'));
  const battle = verb && battleOf(setting);
  const enemy = battle && findHolding(world, battle)?.owner;
  if (!building || !enemy || enemy.seat === writer.seat) return undefined;
  const sites = sitesOf(enemy, building);
  const province = [named(words, 'abroad'), battle, sites[0]].find((id) => id && sites.includes(id));
  const isClear = pillagers(setting).length > 0 && means(verb, 'pillage', 'raid') && !hasOneOf(words, 'your');
  return province
    ? { order: { type: 'pillage', building, province }, confidence: sureIf(isClear, setting, verb) }
    : undefined;
}
