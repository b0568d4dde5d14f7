import { cue } from '../../../../language/tokens.ts';
import type { Scope } from '../scope.ts';
import { type Clause, isThing } from './clauses.ts';

// What the rules cannot run, and the referee should see.

const REFEREE = cue('gm|qm|dm(?! me)|ref|referee|mod|mods|game ?master');
const QUESTION =
  cue(`(?:can|could|may|do|does|did|is|are|am|will|would|should) (?:i|we|my|our|it|the|a|an|that|this|there|
  <building>|<unit>|<trait>|<policy>|<resource>)|how (?:many|much|long|do|does|far|big)|what (?:happens|does|do i|is the|would)|
  whats the|when (?:is|does|do|will)|question|allowed|possible`);
const INTRIGUE = cue(`spy|spies|spying|espionage|infiltrat\\w+|sabotag\\w+|brib\\w+|assassin\\w*|poison\\w*|incit\\w+|
  stir\\w* up|foment\\w*|agents?|informants?|(?:spread|plant|start)\\w* .{0,20}rumou?rs?|propaganda|preachers?|missionar\\w+|
  kidnap\\w*|smuggl\\w+|sneak\\w*|snoop\\w*|eavesdrop\\w*|undercover|disguised?|recon|reconnoit\\w+|investigat\\w+|find out|
  (?:scout|watch|observ|count)\\w* .{0,30}<(?:rival|abroad)>|secretly|covert\\w*`);
const DIPLOMACY =
  cue(`alliance|all(?:y|ies|ying) with|pact|treaty|truce|cease ?fire|armistice|non aggression|nap|envoys?|emissar\\w+|ambassadors?|
  messengers?|couriers?|herald|negotiat\\w+|parley|ultimatum|vassal\\w*|surrender\\w*|(?:offer|propos|sue|seek|want|make|agree)\\w* .{0,40}peace|
  (?:request|need|send)\\w* (?:\\w+ )?(?:help|assistance)|repay\\w*|loan|name your price|(?:ill|i will|id|i can|i would) (?:pay|give|part with|make it worth)|
  (?:offer|propos|invit|demand|ask|request|petition|beg|urg|appeal|writ|wrote|tell|warn|promis|inform)\\w* .{0,40}<rival>|
  (?:letter|note|message|word|invitation|proposal) .{0,30}to (?:the )?<rival>|
  (?:withdraw|pull|back)\\w* (?:from|out of) the (?:war|attack|siege)|call\\w* off the (?:war|attack|siege)`);
const ASKING = cue('(?:would|id|wed) like to|(?:want|wants|try|tries|trying|attempt\\w*) to');
const REQUESTING = cue(`ask|asks|request|requests|question|questions|q|query|gm|qm|ref|referee|diplomacy|diplomatic|
  espionage|intrigue|spy|spying|covert|secret|special|message|letter|conditional|contingency|offer|proposal`);
const NOTHING = /^(?:none|nothing|no|n ?\/ ?a|na|nil|nope|neutral|tbd|-)?(?: (?:this turn|yet|for now|new))?$/;

export function isRequestLabel(label: string): boolean {
  return REQUESTING.test(label) && !/\b(?:orders?|only|eyes|actions)\b/.test(label);
}

export function saysNothing(text: string): boolean {
  return NOTHING.test(text);
}

/** A question for the referee, and not one thrown at a rival or into the wind. */
export function isQuestionToAsk(clauses: Clause[], scope: Scope): boolean {
  const text = clauses.map((clause) => clause.text).join(' , ');
  if (REFEREE.test(text) || isRequestLabel(scope.label)) return true;
  const isOfGame =
    /<(?:building|unit|policy|resource|trait|track|place)>|\b(?:turn|rules?|upkeep|slots?|update|deadline|allowed|war|battle|cost|match)\b/.test(
      text,
    );
  const isProposal = /<rival>/.test(text) && /<resource>/.test(text);
  const isAddressed =
    /^(?:\w+ |@ )?<rival>/.test(text) &&
    /\b(?:want|interested|care|deal|join|help|trade|would|will|can|could)\b/.test(text);
  return (
    isProposal ||
    isAddressed ||
    (/\b(?:anyone|anybody)\b/.test(text) && isOfGame) ||
    DIPLOMACY.test(text) ||
    (QUESTION.test(text) && (isOfGame || /\b(?:i|my)\b/.test(text)))
  );
}

/** `isOrdering` is true where the clause has been read as an order already. */
export function isRequest(clause: Clause, scope: Scope, isOrdering: boolean): boolean {
  const { text, mood, subject, words } = clause;
  if (mood === 'earlier' || mood === 'denied' || (mood === 'later' && !text.includes('<rival>'))) return false;
  if (INTRIGUE.test(text) && subject !== 'rival' && mood !== 'unreal')
    return !isOrdering || !/secretly|covert|sneak/.test(text);
  if (DIPLOMACY.test(text) && !text.startsWith('<speech>') && (subject !== 'rival' || /^<rival> ,/.test(text)))
    return !isOrdering || /pact|treaty|truce|alliance|peace/.test(text);
  if (isOrdering) return false;
  if (/^(?:i |we )?asks?(?: \w|$)/.test(text) && !/^asks? me\b/.test(text)) return true;
  if (
    /\b(?:can|could) (?:you|someone) (?:remind|tell|explain|confirm|check)|let me know|^(?:how (?:do|does|many|much)|what (?:does|happens))\b/.test(
      text,
    )
  )
    return true;
  if (isRequestLabel(scope.label) && scope.isOwnLabel && !saysNothing(text)) return true;
  if (REFEREE.test(text) && /\b(?:can|could|please|pls|question|want|like|confirm|check)\b/.test(text)) return true;
  return ASKING.test(text) && scope.isAction === true && subject === 'self' && !words.some(isThing);
}
