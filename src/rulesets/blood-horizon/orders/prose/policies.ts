import { callsOff } from '../../../../language/moods.ts';
import { cue } from '../../../../language/tokens.ts';
import { policyType } from '../../content/lookup.ts';
import type { Order } from '../../order.ts';
import { realmEffects } from '../../realm/effects.ts';
import type { Province } from '../../state.ts';
import { type Confidence, doubted, type Guess, labelled, least, type Setting, trustIn } from './guess.ts';
import { countOf, phraseAt } from './phrases.ts';
import { placeOf } from './places.ts';
import { isDeed, isThing, means, named, type Word } from './words.ts';

const GOING_ON = cue(`continu\\w+|cont|keep\\w*|kept|still|ongoing|remain\\w*|stay\\w*|carry on|carries on|
  as (?:before|usual|normal)|standing|unchanged|since|maintain\\w*|persist\\w*`);
const STOPPING = cue(`stop\\w*|end|ends|ended|ending|cancel\\w*|halt\\w*|ceas\\w+|recall\\w*|suspend\\w*|paus\\w+|
  discontinu\\w+|quit|terminat\\w+|drop\\w*|no more|no longer|enough|off|(?:home|back)(?! with)|disband\\w*|dismiss\\w*|
  cut\\w*|withdraw\\w*|done with|shut\\w*|repeal\\w*|revok\\w+|rescind\\w*`);
const STARTING = cue(`start\\w*|outfit\\w*|mak(?:e|es|ing)|do|doing|begin\\w*|began|adopt\\w*|enact\\w*|organi[sz]\\w+|
  launch\\w*|sen[dt]\\w*|dispatch\\w*|policy|activat\\w+|institut\\w+|implement\\w*|fund\\w*|yes|set\\w*|initiat\\w+|
  turn\\w* (?:<policy> )?on|commenc\\w+|order\\w*|pay\\w*|hir\\w+|go(?:es|ing)? (?:out|forth|on)|depart\\w*|mount\\w*|
  us(?:e|es|ing)|run\\w*`);
const A_POLICY = cue('policy|policies');

/** A policy that is adopted or stopped. Any word for exploring stands for the policy that explores, or an expedition. */
export function policyIn(setting: Setting): Guess | undefined {
  const { world, writer, clause, scope } = setting;
  const { policies } = world.pack;
  const words = [...clause.words, ...scope.things, ...(scope.verb ? [scope.verb] : [])];
  const mention = words.find(({ kind }) => kind === 'policy');
  const exploring = words.find((word) => means(word, 'explore'));
  const name = mention?.name ?? (exploring && Object.keys(policies).find((each) => policies[each]?.explores));
  if (!name && !A_POLICY.test(labelled(setting))) return undefined;
  // "The explorers build a Workshop" is not about exploring.
  if (
    clause.words.some(
      (word, index) => isThing(word) && word !== mention && means(phraseAt(clause, index).verb, 'acquire'),
    )
  )
    return undefined;

  const running = writer.provinces.filter(({ policy }) => policy && policy.name === (name ?? policy.name));
  if (running.length > 0 && STOPPING.test(clause.text)) return stopping(setting, running);
  return name ? starting(setting, name, running, { mention, exploring }) : undefined;
}

function stopping(setting: Setting, [only, second]: Province[]): Guess {
  const { words, text, mood } = setting.clause;
  const order: Order = { type: 'stop policy', place: second ? placeOf(setting, 0).place : only?.id };
  // "No more explorers" and "explorers cancelled" deny the policy, and not the stopping.
  const isOrder = mood === 'denied' && (/no (?:more|longer)/.test(text) || callsOff(text));
  return { order, confidence: trustIn(setting, words.find(isDeed)), mood: isOrder ? 'plain' : mood };
}

interface Said {
  mention: Word | undefined;
  exploring: Word | undefined;
}

function starting(setting: Setting, policy: string, running: Province[], said: Said): Guess | undefined {
  const { world, writer, clause, clauses, scope } = setting;
  const { mention, exploring } = said;
  const confidence = confidenceInStart(setting, said);
  if (!confidence) return undefined;
  const { place, hint } = placeOf(setting, 0);
  const { points, explores } = policyType(world.pack, policy);
  const order: Order = { type: 'policy', policy, track: points ? named(clause.words, 'track') : undefined, place };
  const expedition = clause.words.findIndex(({ word }) => word.startsWith('expedition'));

  const sentence = [scope.label, ...clauses.map(({ text }) => text)].join(' ');
  const isPolicy = mention?.text.includes(' ') || A_POLICY.test(sentence) || /organi[sz]/.test(sentence);
  if (explores && (expedition >= 0 || !isPolicy) && realmEffects(world.pack, writer, 'expeditions').length > 0) {
    const sending: Order = { type: 'expedition', count: expedition < 0 ? 1 : countOf(phraseAt(clause, expedition)) };
    if (!/expedition|\b(?:trait|ability|perk)\b/.test(labelled(setting)))
      return doubted({ order: sending, confidence, alternatives: [order] });
    return {
      order: sending,
      confidence: clause.padding <= 2 ? trustIn(setting, clause.words.find(isDeed)) : confidence,
    };
  }
  if (running.some(({ id }) => id === (place ?? id)) || GOING_ON.test(labelled(setting))) {
    return running.length > 0 ? { order, confidence: 'faint', isHeld: true } : undefined;
  }
  const isScouting = !mention && /^(?:scout|survey)/.test(exploring?.word ?? '');
  if (isScouting && /<rival>|<abroad>/.test(clause.text)) return undefined;
  return { order, hint, confidence: isScouting || expedition >= 0 ? least(confidence, 'likely') : confidence };
}

/** A policy's full name is a command in itself, as "Organize Explorers" is. */
function confidenceInStart(setting: Setting, { mention, exploring }: Said): Confidence | undefined {
  const { clause, scope } = setting;
  const text = labelled(setting);
  const trust = trustIn(setting, clause.words.find(isDeed));
  if (STARTING.test(text) || mention?.text.includes(' ') || (exploring && isDeed(exploring))) return trust;
  if (clause.padding > 2 || scope.isStatus) return exploring && 'faint';
  return least(trust, scope.isAction || /<number> <resource>|<place>/.test(text) ? 'sure' : 'likely');
}
