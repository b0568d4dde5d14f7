import { attempt, Refusal } from '../../../../engine/refusal.ts';
import { callsOff } from '../../../../language/moods.ts';
import { cue, isCapitalised } from '../../../../language/tokens.ts';
import { readGivenName } from '../../basics/given-names.ts';
import { policyType } from '../../content/lookup.ts';
import type { Order } from '../../order.ts';
import { realmEffects } from '../../realm/effects.ts';
import { isDeed, isThing } from './clauses.ts';
import { type Guess, least, named, placeOf, type Setting, trustIn } from './guess.ts';
import { means, type Word } from './mentions.ts';
import { countOf, phraseAt } from './phrases.ts';

// Policies, exploring, and what is done to a province as a whole.

const GOING_ON =
  cue(`continu\\w+|cont|keep\\w*|kept|still|ongoing|remain\\w*|stay\\w*|carry on|carries on|as (?:before|usual|normal)|
  standing|unchanged|since|maintain\\w*|persist\\w*`);
const STOPPING = cue(`stop\\w*|end|ends|ended|ending|cancel\\w*|halt\\w*|ceas\\w+|recall\\w*|suspend\\w*|paus\\w+|
  discontinu\\w+|quit|terminat\\w+|drop\\w*|no more|no longer|enough|off|home|back|disband\\w*|dismiss\\w*|cut\\w*|
  withdraw\\w*|done with|shut\\w*|repeal\\w*|revok\\w+|rescind\\w*`);
const STARTING =
  cue(`start\\w*|outfit\\w*|mak(?:e|es|ing)|do|doing|begin\\w*|began|adopt\\w*|enact\\w*|organi[sz]\\w+|launch\\w*|sen[dt]\\w*|dispatch\\w*|policy|
  activat\\w+|institut\\w+|implement\\w*|fund\\w*|yes|turn\\w* (?:<policy> )?on|set\\w*|initiat\\w+|commenc\\w+|order\\w*|pay\\w*|hir\\w+|
  go(?:es|ing)? (?:out|forth)|depart\\w*|mount\\w*|us(?:e|es|ing)|run\\w*`);
const NAMING =
  cue(`nam(?:e|es|ed|ing)|renam\\w+|christen\\w*|call(?:s|ed|ing)?|dub\\w*|redesignat\\w+|designated(?! <place>)|
  known (?:\\w+ )?as|bapti[sz]\\w+`);
const BEFORE_NAME =
  /^(?:it|as|to|is|be|now|hereby|henceforth|shall|will|called|named|known|my|our|province|place|,|→|this|that|them|officially|hereafter|one)$/;

export function realmOrdersIn(setting: Setting, text: string): Guess[] {
  const found = [policy(setting), naming(setting, text), switching(setting), decree(setting, text)];
  return found.flatMap((guess) => (guess ? [{ at: setting.clause.words[0]?.start, ...guess }] : []));
}

function policy(setting: Setting): Guess | undefined {
  const { world, writer, clause, scope } = setting;
  const { policies } = world.pack;
  const words = [...clause.words, ...scope.things, ...(scope.verb ? [scope.verb] : [])];
  const exploring = words.find((word) => means(word, 'explore'));
  const mention = words.find(({ kind }) => kind === 'policy');
  const name = mention?.name ?? (exploring && Object.keys(policies).find((each) => policies[each]?.explores));
  const text = `${scope.label} ${clause.text}`;
  const running = writer.provinces.filter(
    (province) => province.policy && province.policy.name === (name ?? province.policy.name),
  );
  const { place, hint } = placeOf(setting, 0);
  const verb = clause.words.find(isDeed);
  if (!name && !/(?<!<)polic(?:y|ies)\b/.test(text)) return undefined;
  if (
    clause.words.some(
      (word) =>
        isThing(word) &&
        word.kind !== 'policy' &&
        !phraseAt(clause, clause.words.indexOf(word)).link &&
        means(phraseAt(clause, clause.words.indexOf(word)).verb, 'acquire'),
    )
  )
    return undefined;

  if (
    running.length > 0 &&
    STOPPING.test(clause.text) &&
    !/\b(?:come|comes|came|get|gets|report\w*) (?:home|back) with/.test(text)
  ) {
    const order: Order = { type: 'stop policy', place: running.length === 1 ? running[0]?.id : place };
    const isDenial = /^(?:\w+ )*no (?:more|longer)/.test(clause.text);
    return {
      order,
      confidence: trustIn(setting, verb),
      ...((isDenial || callsOff(clause.text)) && clause.mood === 'denied' && { mood: 'plain' }),
    };
  }
  if (!name) return undefined;
  const isStarted =
    STARTING.test(text) || (mention?.text.includes(' ') ?? false) || (exploring !== undefined && isDeed(exploring));
  const isTerse = clause.padding <= 2 && !scope.isStatus;
  if (!isStarted && !isTerse && !exploring) return undefined;
  const confidence = least(
    trustIn(setting, verb),
    isStarted || (isTerse && (scope.isAction || /<number> <resource>|<place>/.test(text)))
      ? 'sure'
      : isTerse
        ? 'likely'
        : 'faint',
  );

  const expedition = clause.words.findIndex(({ word }) => word.startsWith('expedition'));
  const canSend = realmEffects(world.pack, writer, 'expeditions').length > 0;
  const isPolicy =
    /organi[sz]/i.test(mention?.text ?? '') ||
    /(?<!<)policy|organi[sz]/.test(`${scope.label} ${setting.clauses.map((each) => each.text).join(' ')}`) ||
    (mention?.text.includes(' ') ?? false);
  const adopt: Order = {
    type: 'policy',
    policy: name,
    track: policyType(world.pack, name).points ? named(clause.words, 'track') : undefined,
    place,
  };
  if (canSend && policyType(world.pack, name).explores && !isPolicy) {
    const order: Order = { type: 'expedition', count: expedition < 0 ? 1 : countOf(phraseAt(clause, expedition)) };
    const isNamed = expedition >= 0 || /expedition|\b(?:trait|ability|perk)\b/.test(text);
    return isNamed
      ? { order, confidence: isTerse ? least(trustIn(setting, verb)) : confidence }
      : { order, confidence: least(confidence, 'likely'), alternatives: [adopt] };
  }
  if (running.some(({ id }) => id === (place ?? id)) || GOING_ON.test(text))
    return running.length > 0 ? { order: adopt, confidence: 'faint', isHeld: true } : undefined;
  const isScouting = /\bscout|survey/.test(exploring?.word ?? '') && !mention;
  if (isScouting && /<rival>|<abroad>/.test(clause.text)) return undefined;
  return { order: adopt, hint, confidence: isScouting || expedition >= 0 ? least(confidence, 'likely') : confidence };
}

function naming(setting: Setting, text: string): Guess | undefined {
  const { writer, clause, scope } = setting;
  const { words } = clause;
  const all = `${scope.label} ${clause.text}`;
  const isNow = /<place> (?:is now|becomes|is hereby|→) /.test(clause.text) && !words.some(isThing);
  if (!(NAMING.test(all) || isNow) || /\bkingdom\b/.test(all)) return undefined;
  const cueAt = words.findLastIndex(({ word }) => NAMING.test(word) || word === 'known');
  const placeAt = words.findIndex(({ kind }) => kind === 'place');
  // "A Marketplace called the Tin Bazaar" names the building.
  if (words.slice(0, Math.max(0, cueAt)).some(isThing) || (cueAt < 0 && placeAt < 0)) return undefined;
  const unnamed = writer.provinces.filter(({ name }) => name === null);
  const isLand =
    /\b(?:province|land|lands|territory|region|place|it|them)\b|<terrain>/.test(clause.text) ||
    /\bprovince/.test(scope.label);
  const { place, hint } = placeOf(setting, 0);
  const province = place ?? (isLand ? (unnamed.length === 1 ? unnamed[0]?.id : hint) : undefined);
  const link = words.findLastIndex(({ word }, index) => index > cueAt && (word === 'to' || word === 'as'));
  const from =
    Math.max(cueAt, placeAt > cueAt + 4 ? -1 : placeAt, /^renam/.test(words[cueAt]?.word ?? '') ? link : -1) + 1;
  const name = nameAfter(words, from, text);
  const isProper = /^["\p{Lu}]/u.test(name ?? '') || /^(?:re)?nam/.test(words[cueAt]?.word ?? scope.label);
  if (
    !province ||
    !name ||
    !isProper ||
    words.slice(from).some((word) => isThing(word) && name === word.text) ||
    writer.provinces.some((own) => own.name === name)
  )
    return undefined;
  const isClear =
    ((place !== undefined || /\b(?:province|land)\b/.test(all)) && !/^call/.test(words[cueAt]?.word ?? '')) ||
    (place !== undefined && /\b(?:it|be|now|is)\b/.test(clause.text));
  return { order: { type: 'name', province, name }, confidence: isClear ? 'sure' : 'likely' };
}

/** The next quotation, or the next run of capitalised words, or else the last few words of the clause. */
function nameAfter(words: Word[], from: number, text: string): string | undefined {
  const rest = words.slice(from);
  const quoted = rest.find(({ kind }) => kind === 'speech')?.name.replace(/[.,!]$/, '');
  const start = rest.findIndex(
    (word) =>
      word.kind !== 'mark' &&
      (isCapitalised(word)
        ? !/^(?:i|province)$/.test(word.word) && !(word.text === word.text.toUpperCase() && BEFORE_NAME.test(word.word))
        : !BEFORE_NAME.test(word.word) && !rest.some(isCapitalised)),
  );
  const [first] = rest.slice(Math.max(0, start));
  const isPart = (word: Word, next: Word | undefined): boolean =>
    isCapitalised(first)
      ? (isCapitalised(word) && word.word !== 'i') || (/^(?:of|the)$/.test(word.word) && isCapitalised(next))
      : word.kind !== 'mark' && !/^(?:pls|please|lol|now|btw)$/.test(word.word);
  const after = rest.findIndex((word, index) => index > start && !isPart(word, rest[index + 1]));
  const parts = start < 0 ? [] : rest.slice(start, after < 0 ? undefined : after);
  const typed =
    quoted ?? (first && parts.length > 0 && parts.length <= 5 ? text.slice(first.start, parts.at(-1)?.end) : undefined);
  const name = typed === undefined ? undefined : attempt(() => readGivenName(quoted ? typed : titled(typed, text)));
  return name instanceof Refusal ? undefined : name;
}

/** Someone who types all in one case does not mean the name to be so. */
function titled(name: string, sentence: string): string {
  if (sentence !== sentence.toUpperCase() && sentence !== sentence.toLowerCase()) return name;
  return name.toLowerCase().replace(/(?<!\S)\p{L}/gu, (letter) => letter.toUpperCase());
}

function switching(setting: Setting): Guess | undefined {
  const { text } = setting.clause;
  const off = /\b(?:passive|inactive|deactivat\w+|dormant|mothball\w*)\b/.test(text);
  const on = /\b(?:re)?activat\w+|(?:make|set|switch|turn|go|goes|becomes?)\b.* active\b/.test(text);
  if ((!off && !on) || setting.clause.words.some(isThing)) return undefined;
  const { place, hint } = placeOf(setting, 0);
  const province = setting.writer.provinces.find(({ id }) => id === (place ?? hint));
  if (!province || province.active !== off) return undefined;
  return {
    order: { type: off ? 'deactivate' : 'activate', province: province.id },
    confidence: place ? 'sure' : 'likely',
  };
}

function decree(setting: Setting, text: string): Guess | undefined {
  const { clause } = setting;
  const isDone =
    clause.words.some(isDeed) ||
    /\b(?:hold|holds|conduct\w*|proclaim\w*|drain\w*)\b/.test(clause.text) ||
    clause.padding <= 1;
  if (/\bcensus\b/.test(clause.text)) return { order: { type: 'census' }, confidence: isDone ? 'sure' : 'faint' };
  const place = named(clause.words, 'place');
  if (place && /\bdrain(?:s|ing|ed)?\b/.test(clause.text))
    return { order: { type: 'drain', place }, confidence: 'likely' };
  const kingdom = clause.words.findIndex(({ word }) => word === 'kingdom');
  const name =
    kingdom >= 0 &&
    /\b(?:found\w*|proclaim\w*|declar\w+|establish\w*)\b/.test(clause.text) &&
    nameAfter(clause.words, kingdom + 1, text);
  return name ? { order: { type: 'found kingdom', name }, confidence: 'likely' } : undefined;
}
