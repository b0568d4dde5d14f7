import { cue } from '../../../../language/tokens.ts';
import { hasAgitators, hasSpies } from '../../intrigue/missions.ts';
import type { Order } from '../../order.ts';
import { findHolding } from '../../realm/provinces.ts';
import { type Guess, isMeant, labelled, type Setting, sureIf } from './guess.ts';
import { targetsIn } from './wars.ts';
import { isDeed, type Word } from './words.ts';

// Spies and agitators. Either may be named in public, so only plain words run, and the rest are proposed.

const SENDING = `sen[dt]\\w*|dispatch\\w*|plant\\w*|slip\\w*|sneak\\w*|smuggl\\w+|hir\\w+|pay\\w*|put\\w*|plac\\w+|order\\w*`;
const UNREST = 'unrest|revolts?|rebellions?|uprisings?|riots?|dissent|discord|discontent|trouble|insurrection|sedition';

const PLAINLY_SPYING = cue(`(?:spy|spies|spying|spied) (?:on|upon)|infiltrat\\w+|^(?:spy|spies|espionage)|
  (?:${SENDING}) (?:\\S+ ){0,3}(?:spy|spies|informants?)`);
const SPYING = cue(`spy|spies|spying|espionage|informants?|snoop\\w*|eavesdrop\\w*|recon|reconnoit\\w+|find out|
  gather\\w* (?:\\w+ )?(?:intel|intelligence|information)|keep\\w* (?:an eye|tabs) on|
  (?:scout|observ|count)\\w* .{0,30}<(?:rival|abroad)>`);
const PLAINLY_INCITING =
  cue(`incit\\w+|foment\\w*|stir\\w* up (?:the )?(?:people|folk|locals|peasants|masses|<abroad>)|(?:${SENDING}) (?:\\S+ ){0,3}(?:agitators?|provocateurs?)|
  (?:stir|sow|spread|spark|start|caus|provok|instigat|fund|encourag|stok)\\w* (?:\\S+ ){0,2}(?:${UNREST})`);
const INCITING = cue(`agitat\\w+|propaganda|(?:spread|plant|start)\\w* .{0,20}(?:rumou?rs?|lies)|rebels|rabble|
  (?:turn|rous|rais)\\w* .{0,30}against <rival>|to (?:revolt|rebel|rise)`);
/** These verbs are not among those that find a clause's subject, so the rival after one passes for its doer. */
const COMMAND = cue(
  '^(?:(?:also|then|secretly|please|and) )*(?:spy|spies|espionage|infiltrate|incite|foment|stir|sow)',
);
const RUMOURS = cue('(?:spread|plant|start)\\w* .{0,20}rumou?rs?');
const AGENTS = cue(`(?:${SENDING}) (?:\\S+ ){0,3}agents?`);
/** Someone else's agents, or words about agents that send none. */
const NOT_SENDING =
  cue(`caught|catch\\w*|hang\\w*|execut\\w+|accus\\w+|den(?:y|ies|ied)|suspect\\w*|blam\\w+|arrest\\w*|
  hunt\\w*|root\\w* out|guard\\w*|beware|fear\\w*|warn\\w*|know\\w*|report\\w*|tells?|told|says?|stop\\w*|recall\\w*|your?|
  (?:fight|crush|quell|defend|attack)\\w*|<rival> (?:spy|spies|agents?|agitators?)`);

export function intrigueIn(setting: Setting): Guess[] {
  const { pack } = setting.world;
  const [canSpy, canIncite] = [hasSpies(pack), hasAgitators(pack)];
  const text = labelled(setting);
  if (!(canSpy || canIncite) || NOT_SENDING.test(text)) return [];
  if (setting.clause.subject === 'rival' && !COMMAND.test(text)) return [];
  const spies = canSpy ? spiesIn(setting) : [];
  const agitators = canIncite ? agitatorsIn(setting) : [];
  const [order, ...alternatives] = [...spies, ...agitators];

  if (PLAINLY_INCITING.test(text)) return inciting(setting, agitators, true);
  if (PLAINLY_SPYING.test(text)) return spying(setting, spies, true);
  // Elsewhere a rumour is hearsay, and its clause is not meant.
  const spreadsRumour = RUMOURS.test(text) && setting.clause.subject === 'self' && setting.clause.mood === 'unreal';
  if (spreadsRumour) return inciting(setting, agitators, false).map((guess) => ({ ...guess, mood: 'plain' }));
  if (INCITING.test(text)) return inciting(setting, agitators, false);
  if (SPYING.test(text)) return spying(setting, spies, false);
  if (!order || !AGENTS.test(text)) return [];
  return [{ order, confidence: 'likely', alternatives, doubt: 'It does not say what the agents are to do.' }];
}

/** "Spy on Brand and Cinder" names one in each clause, and the second has no verb of its own. */
export function moreSpying(setting: Setting, before: Guess | undefined): Guess[] {
  const { text, joint } = setting.clause;
  const isListed = /^(?:on )?<rival>$/.test(text) && (joint === 'and' || joint === ',');
  if (before?.order.type !== 'spy' || !isListed) return [];
  return spiesIn(setting).map((order) => ({ ...before, order, at: setting.clause.words[0]?.start }));
}

export function isIntrigue(guess: Guess): boolean {
  return isMeant(guess) && (guess.order.type === 'spy' || guess.order.type === 'incite');
}

function spiesIn({ world, clause, scope }: Setting): Order[] {
  const seatOf = ({ kind, name }: Word): string | undefined =>
    kind === 'rival' ? name : kind === 'abroad' ? findHolding(world, name)?.owner.seat : undefined;
  const named = clause.words.flatMap((word) => seatOf(word) ?? []);
  const seats = named.length > 0 ? new Set(named) : [scope.rival ?? []].flat();
  return [...seats].map((rival) => ({ type: 'spy', rival }));
}

function agitatorsIn(setting: Setting): Order[] {
  return targetsIn(setting, setting.clause.words).map((target) => ({ type: 'incite', target }));
}

/** With two rivals in one clause, as in "spy on Brand for Cinder", which is meant is in doubt. */
function spying(setting: Setting, [order, ...alternatives]: Order[], isPlain: boolean): Guess[] {
  if (!order) return [];
  const isList = /<rival> (?:and|,|&) (?:on )?<rival>/.test(setting.clause.text);
  if (isList) return [order, ...alternatives].map((each) => ({ order: each, confidence: trusted(setting, isPlain) }));
  return [{ order, confidence: trusted(setting, isPlain && alternatives.length === 0), alternatives }];
}

function inciting(setting: Setting, [order, ...alternatives]: Order[], isPlain: boolean): Guess[] {
  if (!order) return [];
  if (alternatives.length === 0) return [{ order, confidence: trusted(setting, isPlain) }];
  return [
    {
      order,
      confidence: 'likely',
      alternatives,
      doubt: 'An agitator goes to one province, and this does not say which.',
    },
  ];
}

const PAST = cue('spied|incited|fomented|stirred|infiltrated|sowed|sparked');

function trusted(setting: Setting, isClear: boolean): Guess['confidence'] {
  const { words, text, subject } = setting.clause;
  return sureIf(
    isClear && !PAST.test(text) && subject !== 'staff' && subject !== 'someone',
    setting,
    words.find(isDeed),
  );
}
