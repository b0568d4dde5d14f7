import { cue } from '../../../../language/tokens.ts';
import { fortressName } from '../../basics/write-order.ts';
import type { Amounts, Stance } from '../../content/values.ts';
import type { Order, ProvinceId } from '../../order.ts';
import { hasAbility } from '../../realm/army.ts';
import { findHolding } from '../../realm/provinces.ts';
import type { Conflict } from '../../state.ts';
import { conflictsOf, openRole, warAt } from '../../war/conflicts.ts';
import { type Clause, isDeed } from './clauses.ts';
import { verbMeaning } from './deals.ts';
import { type Confidence, type Guess, least, named, type Setting, trustIn } from './guess.ts';
import { means, type Word } from './mentions.ts';
import { countOf, phraseAt } from './phrases.ts';

// Wars, raids, allies, who fights where, and battle plans.

const DECLARING =
  cue(`declar\\w+ (?:\\w+ )?(?:war|on)|declaration|war (?:is|has been|be) (?:\\w+ )?declared|state of war|
  go(?:es|ing)? to war|(?:make|makes|making|wage|wages|waging|start\\w*) (?:a )?war|war (?:on|against|with|vs)|dow`);
const STAYING = cue('stay\\w*|remain\\w*|home|guard\\w*|garrison\\w*|keep\\w*|kept|behind|reserve');
const STANCE_CUES: [Stance, RegExp][] = [
  ['Charge', cue('charg(?:e|es|ing)|aggressive\\w*|all out|head on|frontal|offensive')],
  ['Flank', cue('flank\\w*|outflank\\w*|pincer')],
  ['Hold', cue('defensive\\w*|hold\\w*|dig(?:s|ging)? in|stand\\w* (?:firm|fast|ground)')],
];

export function warfareIn(setting: Setting): Guess[] {
  const opening = raid(setting) ?? joining(setting) ?? declaration(setting);
  const { order } = opening ?? {};
  const at = order && ('target' in order ? order.target : 'at' in order ? order.at : undefined);
  const isMeant = setting.clause.mood === 'plain' || setting.clause.mood === 'hedged';
  if (at && isMeant && setting.clause.subject !== 'rival') setting.memory.battle = at;
  const found = [
    opening,
    order?.type === 'raid' ? undefined : (march(setting) ?? assignment(setting, opening)),
    pillage(setting),
    ...plans(setting),
  ];
  return found.flatMap((guess) => (guess ? [{ at: setting.clause.words[0]?.start, ...guess }] : []));
}

function isStaying(words: Word[]): boolean {
  return STAYING.test(words.map(({ text }) => text.toLowerCase()).join(' '));
}

/** The battle that the writer must mean: one that they name, or this post's, or their only one. */
function battleOf({ world, writer, clause, memory }: Setting): ProvinceId | undefined {
  const own = conflictsOf(world, writer.seat).map(({ target }) => target);
  const known = memory.battle ? [memory.battle, ...own] : own;
  const mentioned = clause.words.find(
    ({ kind, name }) => (kind === 'place' || kind === 'abroad') && known.includes(name),
  );
  return mentioned?.name ?? memory.battle ?? (new Set(own).size === 1 ? own[0] : undefined);
}

/** The clause and those after it, as far as the next deed of another kind. */
function withSequel({ clause, clauses }: Setting): Word[] {
  const later = clauses.slice(clauses.indexOf(clause) + 1);
  const end = later.findIndex(
    ({ words, mood }) =>
      mood !== clause.mood || words.some((word) => isDeed(word) && means(word, 'acquire', 'upgrade', 'sell', 'trade')),
  );
  return [clause, ...later.slice(0, end < 0 ? undefined : end)].flatMap(({ words }) => words);
}

/** The province named, or else each of the rival's, the one with the building that is named first. */
function targetsIn(setting: Setting, words: Word[]): ProvinceId[] {
  const abroad = named(words, 'abroad');
  if (abroad) return [abroad];
  const seat = named(words, 'rival') ?? setting.scope.rival;
  const provinces = setting.world.warlords.find((warlord) => warlord.seat === seat)?.provinces ?? [];
  const building = named(words, 'building');
  const terrain = named(words, 'terrain');
  const isHome = words.some(({ text }) => /^(?:capital|home)/i.test(text));
  const fitting = provinces.filter((province, index) =>
    isHome ? index === 0 : province.buildings.some(({ type }) => type === building) || province.terrain === terrain,
  );
  return (fitting.length > 0 ? fitting : provinces).map(({ id }) => id);
}

function raid(setting: Setting): Guess | undefined {
  const { world, writer, clause } = setting;
  const verb = verbMeaning(setting, 'raid');
  if (!verb || verb === clause.carried) return undefined;
  const words = withSequel(setting);
  const [target, ...others] = targetsIn(setting, words);
  if (!target) return undefined;
  const listed = unitsIn(setting, forcesOf(setting));
  const raiders = writer.units.filter(({ type }) => hasAbility(world.pack, type, 'pillages'));
  const units =
    Object.keys(listed).length > 0
      ? listed
      : Object.fromEntries(raiders.map(({ type }) => [type, raiders.filter((unit) => unit.type === type).length]));
  if (Object.keys(units).length === 0) return undefined;
  const isClear = others.length === 0 && (units === listed || raiders.length === 1);
  return {
    order: { type: 'raid', target, units },
    confidence: isClear ? trustIn(setting, verb) : 'likely',
    alternatives: others.map((other) => ({ type: 'raid', target: other, units })),
  };
}

function declaration(setting: Setting): Guess | undefined {
  const { world, clause, scope } = setting;
  const isDeclared = DECLARING.test(`${scope.label} ${clause.text}`) || /^(?:declare|war)$/.test(scope.label);
  const verb = verbMeaning(setting, 'attack');
  const isAttack =
    verb &&
    (isDeed(verb) || verb === scope.verb) &&
    /<abroad>|<rival>/.test(clause.text) &&
    !/<resource>|<building>/.test(clause.text);
  const isUrged = verb !== undefined && clause.words[clause.words.indexOf(verb) - 1]?.kind === 'rival';
  if ((!isDeclared && !isAttack) || isUrged) return undefined;
  const [target, ...others] = targetsIn(setting, isDeclared ? withSequel(setting) : clause.words);
  const isFought = (id: ProvinceId): boolean => warAt(world, id) !== undefined;
  if (!target || [target, ...others].some(isFought) || (!isDeclared && setting.memory.battle === target))
    return undefined;
  const orderFor = (id: ProvinceId): Order => ({
    type: 'declare war',
    defender: findHolding(world, id)?.owner.seat,
    target: id,
  });
  const isPlain = isDeclared || /^(?:attack|invad|besieg|assault)/.test(verb?.word ?? '');
  const confidence: Confidence =
    others.length === 0 && isPlain
      ? least(trustIn(setting, verb), isDeclared || clause.subject !== 'someone' ? 'sure' : 'likely')
      : isPlain || others.length === 0
        ? 'likely'
        : 'faint';
  if (confidence === 'faint') return undefined;
  return {
    order: orderFor(target),
    confidence,
    alternatives: others.map(orderFor),
    doubt: others.length > 0 ? 'A war is for one province, and this does not say which.' : undefined,
  };
}

function joining(setting: Setting): Guess | undefined {
  const { world, writer, clause, scope } = setting;
  const text = `${scope.label} ${clause.text}`;
  const isDeclared = DECLARING.test(text);
  const verb = verbMeaning(setting, 'join') ?? verbMeaning(setting, 'help') ?? verbMeaning(setting, 'attack');
  if (!verb || text.includes('<resource>') || /\b(?:me|us)\b/.test(clause.text)) return undefined;
  const wars = world.conflicts.filter((conflict) => conflict.kind === 'war' && !openRole(conflict, writer.seat));
  const words = means(verb, 'join') ? withSequel(setting) : clause.words;
  for (const war of wars) {
    const role = sideTaken(war, words, verb, wars.length === 1, means(verb, 'join') ? setting.memory.rival : undefined);
    if (!role || (isDeclared && !means(verb, 'join') && named(words, 'abroad') !== war.target)) continue;
    const isPlain = means(verb, 'join') && (isDeed(verb) || verb === scope.verb || /side of|<rival> side/.test(text));
    const isHelping =
      means(verb, 'help') &&
      (clause.words.some(({ kind }) => kind === 'unit') || /^defend/.test(verb.word)) &&
      clause.subject !== 'someone';
    if (!isPlain && !isHelping && !clause.words.some(isDeed)) continue;
    const order: Order = { type: 'join', leader: war[role].leader, at: war.target };
    return { order, confidence: isPlain || isHelping ? trustIn(setting, verb) : 'likely' };
  }
  return undefined;
}

function sideTaken(
  war: Conflict,
  words: Word[],
  verb: Word,
  isOnlyWar: boolean,
  addressee?: string,
): 'attacker' | 'defender' | undefined {
  const isHostile = means(verb, 'attack') && !means(verb, 'join', 'help');
  for (const [index, { kind, name, word }] of words.entries()) {
    const role =
      kind === 'rival'
        ? openRole(war, name)
        : addressee && /^(?:you|your)$/.test(word)
          ? openRole(war, addressee)
          : undefined;
    if (!role) continue;
    const isAgainst = words
      .slice(Math.max(0, index - 2), index)
      .some(({ word }) => /^(?:against|vs|versus|from|off|fight|fighting)$/.test(word));
    if (isHostile && !isAgainst) break;
    return isAgainst === (role === 'attacker') ? 'defender' : 'attacker';
  }
  const isNamed = named(words, 'abroad') === war.target;
  if (!isNamed && !(isOnlyWar && means(verb, 'join'))) return undefined;
  if (words.some(({ word }) => /^(?:defen[cds]|protect|reinforc|reliev)/.test(word))) return 'defender';
  if (words.some(({ word }) => /^(?:attack|assault|siege|besieg|invad)/.test(word))) return 'attacker';
  return isNamed && means(verb, 'help') ? 'defender' : undefined;
}

/** The clause with the rest of its list: "send 2 Raiders, 1 Outriders and the Militia". */
function forcesOf({ clause, clauses }: Setting): Clause[] {
  const later = clauses.slice(clauses.indexOf(clause) + 1);
  const end = later.findIndex(
    ({ words, mood, joint }) => mood !== clause.mood || words.some(isDeed) || joint === ';' || isStaying(words),
  );
  return [clause, ...later.slice(0, end < 0 ? undefined : end)];
}

/** A kind that is named without a count is all of that kind. Units that are being trained are left out. */
function unitsIn({ writer }: Setting, clauses: Clause[]): Amounts {
  const units: Amounts = {};
  for (const clause of clauses) {
    for (const [index, { kind, name }] of clause.words.entries()) {
      const phrase = kind === 'unit' ? phraseAt(clause, index) : undefined;
      const owned = writer.units.filter(({ type }) => type === name).length;
      if (!phrase || owned === 0 || means(phrase.verb, 'acquire') || phrase.isExtra || phrase.link === 'against')
        continue;
      units[name] = phrase.count === undefined && phrase.article !== 'new' ? owned : countOf(phrase);
    }
  }
  return units;
}

function march(setting: Setting): Guess | undefined {
  const { world, clause } = setting;
  const places = clause.words.filter(({ kind }) => kind === 'place' || kind === 'abroad');
  const to = places.find((place) =>
    clause.words
      .slice(0, clause.words.indexOf(place))
      .slice(-2)
      .some(({ word }) => /^(?:to|into|towards?|→|for)$/.test(word)),
  );
  const verb = verbMeaning(setting, 'commit');
  if (
    !world.pack.settings.strategicMap ||
    !to ||
    /^(?:commit|assign)/.test(verb?.word ?? '') ||
    (!verb && clause.padding > 0)
  )
    return undefined;
  const units = Object.entries(unitsIn(setting, forcesOf(setting))).map(([unit, count]) => ({ unit, count }));
  if (units.length === 0 && !/\b(?:army|everyone|everything|troops|forces)\b/.test(clause.text)) return undefined;
  const order: Order = { type: 'move', units, from: places.find((place) => place !== to)?.name, to: to.name };
  return { order, confidence: verb ? trustIn(setting, verb) : 'likely' };
}

function assignment(setting: Setting, opening: Guess | undefined): Guess | undefined {
  const { clause, clauses, scope } = setting;
  const at = battleOf(setting);
  const before = clauses[clauses.indexOf(clause) - 1];
  const isListed =
    before &&
    !clause.words.some(isDeed) &&
    forcesOf({ ...setting, clause: before }).includes(clause) &&
    before.text.includes('<unit>');
  const verb = verbMeaning(setting, 'commit') ?? verbMeaning(setting, 'attack', 'help', 'join');
  const isForce =
    /^(?:attack(?:ing)? |task )?forces?$/.test(scope.label) ||
    (((setting.memory.battle !== undefined &&
      /\b(?:force|forces|army|committed|with|only|battle|yours)\b/.test(`${scope.label} ${clause.text}`)) ||
      (/<unit>.*<abroad>/.test(clause.text) && named(clause.words, 'abroad') === at)) &&
      !scope.isStatus);
  if (
    !at ||
    !(verb || opening || isForce) ||
    isListed ||
    isStaying(clause.words) ||
    /\b(?:front|line|rear)\b/.test(clause.text)
  )
    return undefined;
  if (clause.words.some((word) => word.kind === 'building' && pillageVerb(setting))) return undefined;
  const units = unitsIn(setting, forcesOf(setting));
  if (Object.keys(units).length === 0) return undefined;
  const isOwned = Object.entries(units).every(
    ([name, count]) => count <= setting.writer.units.filter(({ type }) => type === name).length,
  );
  const isAimed =
    opening !== undefined ||
    (verb !== undefined && verb === scope.verb) ||
    /^(?:commit|assign|deploy|sen[dt]|bring)/.test(verb?.word ?? '') ||
    /<abroad>|<place>/.test(clause.text);
  return {
    order: { type: 'assign', units, at },
    confidence: least(opening?.confidence ?? 'sure', isAimed && isOwned ? trustIn(setting, verb) : 'likely'),
  };
}

function pillageVerb(setting: Setting): Word | undefined {
  const { clause } = setting;
  const aimed = clause.words.find((word) => means(word, 'raid', 'attack', 'remove') && isDeed(word));
  return (
    verbMeaning(setting, 'pillage') ??
    (/<unit>|<rival>|<abroad>|\b(?:her|his|their)\b/.test(clause.text) ? aimed : undefined)
  );
}

function pillage(setting: Setting): Guess | undefined {
  const { world, writer, clause } = setting;
  const verb = pillageVerb(setting);
  const building = named(clause.words, 'building');
  const battle = battleOf(setting);
  if (!verb || !building || !battle) return undefined;
  const enemy = findHolding(world, battle)?.owner;
  if (!enemy || enemy.seat === writer.seat) return undefined;
  const sites = enemy.provinces
    .filter(({ buildings }) => buildings.some(({ type }) => type === building))
    .map(({ id }) => id);
  const province = [named(clause.words, 'abroad'), battle, sites[0]].find((id) => id && sites.includes(id));
  if (!province) return undefined;
  const hasRaiders = writer.units.some(({ type }) => hasAbility(world.pack, type, 'pillages'));
  return {
    order: { type: 'pillage', building, province },
    confidence:
      hasRaiders && means(verb, 'pillage', 'raid') && !/\byour\b/.test(clause.text) ? trustIn(setting, verb) : 'likely',
    at: Number.MAX_SAFE_INTEGER,
  };
}

function plans(setting: Setting): Guess[] {
  const { clause, scope } = setting;
  const at = battleOf(setting);
  const text = `${scope.label} ${clause.text}`;
  const isLabelled = /\b(?:stance|tactics?|posture)\b/.test(text);
  if (!at && !isLabelled) return [];
  const number =
    named(clause.words, 'number') ??
    { first: '1', second: '2', third: '3' }[/\b(first|second|third)\b/.exec(text)?.[1] ?? ''];
  const count = number === undefined ? 1 : Number(number) || 1;
  const found: [boolean, Order, Confidence][] = [
    [
      /\b(?:withdraw|retreat|fall\w* back|pull\w* (?:out|back)|break off|bail)/.test(text) && /\brounds?\b/.test(text),
      { type: 'withdraw', round: count, at },
      'sure',
    ],
    [
      /\bto the death\b|fight\w* to the (?:last|bitter end|end)/.test(text),
      { type: 'withdraw', round: null, at },
      'likely',
    ],
    [
      /\bsall(?:y|ies|ying)\b|\bsortie|\bmeet\w* .*in the (?:open|field)/.test(text) &&
        !/rather than|instead of/.test(text),
      { type: 'sally', at },
      'likely',
    ],
    [
      /\b(?:hold|stay|remain|defend|fight)\w* (?:from )?(?:in|inside|within|behind)? ?(?:the |my |our )?<building>/.test(
        text,
      ) && named(clause.words, 'building') === fortressName(setting.world.pack),
      { type: 'hold', at },
      'likely',
    ],
    [/\bredeploy/.test(text), { type: 'redeploy', at }, 'likely'],
    [
      /\b(?:extend|prolong|lengthen|stall|delay)\w* .*\b(?:war|siege)\b/.test(text),
      { type: 'extend', turns: count, at },
      'sure',
    ],
    [/\b(?:hasten|shorten)\w* .*\b(?:war|siege|battle)\b/.test(text), { type: 'hasten', turns: count, at }, 'sure'],
  ];
  const guesses = found.filter(([isSaid]) => isSaid).map(([, order, confidence]): Guess => ({ order, confidence }));
  return [...guesses, ...stance(setting, at, isLabelled), ...line(setting, at), ...commander(setting, at)];
}

function stance({ clause, scope }: Setting, at: ProvinceId | undefined, isLabelled: boolean): Guess[] {
  const [name] = STANCE_CUES.find(([, said]) => said.test(clause.text)) ?? [];
  const isPlanned = isLabelled || /\b(?:battle|plan|strategy)\b/.test(scope.label);
  if (!name || (name === 'Hold' && !isPlanned) || (!isPlanned && /\bin charge\b|<resource>/.test(clause.text)))
    return [];
  return [{ order: { type: 'stance', stance: name, at }, confidence: isLabelled ? 'sure' : 'likely' }];
}

/** "Militia in front, Warriors behind". The whole sentence is read at its first clause about the line. */
function line({ clause, clauses, scope, writer }: Setting, at: ProvinceId | undefined): Guess[] {
  const isAbout = ({ text }: Clause): boolean =>
    text.includes('<unit>') &&
    /\b(?:front|frontline|vanguard|lead|leads|first|line|formation|lineup|behind|rear)\b/.test(
      `${scope.label} ${text}`,
    );
  if (clauses.find(isAbout) !== clause) return [];
  const rank = ({ text }: Clause): number =>
    /\b(?:front|frontline|vanguard|leads?)\b/.test(text) ? 0 : /\b(?:rear|back|last)\b/.test(text) ? 2 : 1;
  const ranks = clauses.slice(clauses.indexOf(clause)).toSorted((a, b) => rank(a) - rank(b));
  const units = [
    ...new Set(
      ranks.flatMap(({ words }) =>
        words
          .filter(({ kind, name }) => kind === 'unit' && writer.units.some(({ type }) => type === name))
          .map(({ name }) => name),
      ),
    ),
  ];
  return units.length > 1
    ? [{ order: { type: 'line', line: units.map((unit) => ({ unit })), at }, confidence: 'likely' }]
    : [];
}

function commander({ clause }: Setting, at: ProvinceId | undefined): Guess[] {
  const rival = named(clause.words, 'rival');
  return rival && /\b(?:commander|take command|has command|give\w* .*command|in command)\b/.test(clause.text)
    ? [{ order: { type: 'commander', commander: rival, at }, confidence: 'likely' }]
    : [];
}
