import { cue } from '../../../../language/tokens.ts';
import { isRequestLabel, type Scope } from '../scope.ts';
import type { Clause } from './clauses.ts';
import { isThing } from './words.ts';

// What the rules cannot run, and the referee should see.

const REFEREE = cue('gm|qm|dm(?! me)|ref|referee|mod|mods|game ?master');
const QUESTION =
  cue(`(?:can|could|may|do|does|did|is|are|am|will|would|should) (?:i|we|my|our|it|the|a|an|that|this|there|
  <building>|<unit>|<trait>|<policy>|<resource>)|how (?:many|much|long|do|does|far|big)|
  what (?:happens|does|do i|is the|would)|whats the|when (?:is|does|do|will)|^is (?:it )?(?:correct|right)|question|doubt|allowed|possible`);
const OF_THE_GAME =
  cue(`<(?:building|unit|policy|resource|trait|track|place)>|turn|rules?|upkeep|slots?|update|deadline|
  allowed|war|battle|cost|match|right|correct|i|my`);
const INVITATION = cue('^(?:\\w+ |@ )?<rival> .*(?:want|interested|care|deal|join|help|trade|would|will|can|could)');
const INTRIGUE = cue(`spy|spies|spying|espionage|infiltrat\\w+|sabotag\\w+|brib\\w+|assassin\\w*|poison\\w*|incit\\w+|
  stir\\w* up|foment\\w*|agents?|informants?|(?:spread|plant|start)\\w* .{0,20}rumou?rs?|propaganda|preach\\w*|missionar\\w+|
  kidnap\\w*|smuggl\\w+|snoop\\w*|eavesdrop\\w*|undercover|disguised?|recon|reconnoit\\w+|investigat\\w+|find out|
  (?:scout|watch|observ|count)\\w* .{0,30}<(?:rival|abroad)>`);
/** These may only say how an order is carried out. */
const STEALTH = cue('secretly|covert\\w*|sneak\\w*');
const TREATY = cue(`alliance|all(?:y|ies|ying) with|pact|treaty|truce|cease ?fire|armistice|non aggression|nap|
  (?:offer|propos|sue|seek|want|make|agree)\\w* .{0,40}peace`);
const OVERTURE =
  cue(`envoys?|emissar\\w+|ambassadors?|messengers?|couriers?|herald|negotiat\\w+|parley|ultimatum|vassal\\w*|
  surrender\\w*|(?:request|need|send)\\w* (?:\\w+ )?(?:help|assistance)|repay\\w*|loan|name your price|
  (?:ill|i will|id|i can|i would) (?:pay|give|part with|make it worth)|
  (?:offer|propos|invit|demand|ask|request|petition|beg|urg|appeal|writ|wrote|tell|warn|promis|inform)\\w* .{0,40}<rival>|
  (?:letter|note|message|word|invitation|proposal) .{0,30}to (?:the )?<rival>|
  (?:withdraw|pull|back)\\w* (?:from|out of) the (?:war|attack|siege)|call\\w* off the (?:war|attack|siege)`);
/** A question that has lost its question mark. */
const ASKING =
  cue(`^(?:i |we |im )?ask(?:s|ing)?(?! me)|^(?:also |btw |and )?(?:can|could|may) (?:i|we)|(?:can|could) (?:you|someone) (?:remind|tell|explain|confirm|check)|let me know|
  ^how (?:do|does|many|much)|^what (?:does|happens)|is (?:that|this) (?:allowed|ok|okay|right|legal)`);
/** Said to a rival, whatever its mood. */
const PLEADING =
  cue(`(?:please|pls|plz) (?:\\w+ ){0,3}(?:help|save)|(?:send|need|for) help|help (?:me|us)|save (?:me|us)|
  (?:i|we|ill|id) (?:will |would |can |shall )?(?:to )?(?:pay|part with)|in it for you|(?:can|could) (?:you|u) spare|(?:i|we) expect|talk to me|my aid|remind (?:the )?<rival>|deal with (?:@ )?<rival>|
  (?:with|and) a (?:\\w+ )?(?:note|letter|message)`);
const ASKING_NICELY = cue('can|could|please|pls|question|want|like|confirm|check');
const ATTEMPTING = cue('(?:would|id|wed) like to|(?:want|wants|try|tries|trying|attempt\\w*) to');

/** A question for the referee or an offer to a rival, and not one thrown into the wind. */
export function isQuestionToAsk(clauses: Clause[], scope: Scope): boolean {
  const text = clauses.map((clause) => clause.text).join(' , ');
  const isOffer = (text.includes('<rival>') || scope.rival !== undefined) && text.includes('<resource>');
  if (isOffer || isRequestLabel(scope.label) || [REFEREE, INVITATION, TREATY, OVERTURE].some((said) => said.test(text)))
    return true;
  if (/\b(?:anyone|anybody) (?:\w+ ){0,3}(?:want|need|sell|buy|trade|know|got|have|spare)/.test(text)) return true;
  const isDirect = /^(?:does|do|is|are|can|how) (?!you|u )/.test(text);
  return QUESTION.test(text) ? OF_THE_GAME.test(text) || isDirect : isDirect && /\b(?:me|my|i)\b/.test(text);
}

/** `isOrdering` is true where the clause has been read as an order already. */
export function isRequest({ text, mood, subject, words }: Clause, scope: Scope, isOrdering: boolean): boolean {
  if (mood !== 'denied' && mood !== 'earlier' && !isOrdering && PLEADING.test(text)) return true;
  if (mood === 'earlier' || mood === 'denied' || (mood === 'later' && !text.includes('<rival>'))) return false;
  const isOwnDeed = subject !== 'rival' && mood !== 'unreal';
  const isOwnWord = !text.startsWith('<speech>') && (subject !== 'rival' || text.startsWith('<rival> ,'));
  if ((isOwnDeed && INTRIGUE.test(text)) || (isOwnWord && TREATY.test(text))) return true;
  if (isOrdering) return /^offer/.test(text) && isRequestLabel(scope.label);
  if ((isOwnDeed && STEALTH.test(text)) || (isOwnWord && OVERTURE.test(text)) || ASKING.test(text)) return true;
  if ((scope.isOwnLabel && isRequestLabel(scope.label)) || (REFEREE.test(text) && ASKING_NICELY.test(text)))
    return true;
  return scope.isAction === true && subject === 'self' && ATTEMPTING.test(text) && !words.some(isThing);
}
