import { cue } from './tokens.ts';

// The English words that say whether something is being done, now, by the writer. Each pattern is for `wordsOf`.

/**
 * `hedged`: the writer is unsure. `unreal`: it is a wish, a boast, advice or a reason. `earlier` and `later`: it belongs
 * to another turn.
 */
export type Mood = 'plain' | 'hedged' | 'unreal' | 'earlier' | 'later' | 'denied' | 'conditional';

/** These only look like denials. */
const NO_DENIAL =
  /(?<![^ ])(?:not (?:only|just)|why not|(?:cant|cannot|wont|couldnt|wouldnt) hurt|no (?:choice but|time to waste|doubt|surprise|strings|questions)|without \w+ing|without delay)/g;
const DENIAL = cue(`not|no|never|nor|neither|none|nothing|cannot|cant|wont|dont|doesnt|didnt|isnt|arent|aint|wasnt|
  werent|havent|hasnt|shant|wouldnt|couldnt|shouldnt|mustnt|without|instead of|rather than|in place of|
  refus\\w+|declin\\w+|skip\\w*|forbid\\w*|hold(?:s|ing)? off|decided? against|unable|nobody|no one`);
const CALLED_OFF = cue(`postponed|delayed|deferred|shelved|on hold|(?:can|must|will|has to|have to|ll) wait|cancell?ed|
  scrapped|too (?:expensive|costly|pricey|much)|out of reach|is off|denied|rejected`);
const LATER = cue(`(?:next|following|future|coming|later|another|subsequent) (?:few |<number> )?(?:turns?|rounds?|time|
  seasons?|years?|months?|weeks?|spring|summer|autumn|winter|up)|nxt turn|later(?! (?:that|in the|the same))|
  soon(?! as)|someday|sometime|(?:some|<number>) day|eventually|down the (?:line|road)|at some point|in (?:the )?future|
  <number> of these days|in (?:a few|a|<number>) turns?|(?:the )?turn after|long (?:term|run)|sav(?:e|es|ing) (?:up|for)|
  sav(?:e|es|ing) .{1,30} for|not yet|in due (?:time|course)|afterwards?|(?:end ?)?goal|dreams?|dreaming|roadmap|wishlist`);
const EARLIER = cue(`(?:last|previous|prior|past) (?:few |<number> )?(?:turns?|rounds?|time|seasons?|years?|months?|
  weeks?|spring|summer|autumn|winter)|already|previously|ago|earlier|recap|so far|used to|back when|
  remember\\w*|history`);
/** "Ready next turn" says when an order will bear fruit, and "like last turn" what it is like. */
const NOT_THE_TIME =
  /(?:ready|arriv\w+|done|finish\w+|online|due|available|as|like|from|than|since|by|before) (?:by )?(?:next|last) turns?|as (?:i |we )?(?:said|promised|planned) last \w+/g;
const NOW = cue(`(?:this|current) (?:turn|round|season|time|month|week|year|<number>)|now|today|immediately|at once`);
const UNREAL =
  cue(`(?:can|could)(?! (?:you|u|go|(?:i|we) (?:\\w+ )?(?:get|have|do|just)))|vs|versus|(?:i|we|you|it|that|this) would(?! (?:like|love|also like|rather))|able to|(?:id|wed)(?! (?:like|love|also like|better|rather|best))|
  should(?:ve| have)|couldve|wouldve|wish\\w*(?! to)|hop(?:e|es|ed|ing)|imagine|tempt\\w+|thought|looked at|torn|considered|debated|
  (?:was|were) (?:going|gonna|planning|thinking|about)|wanted|almost(?! as)|nearly|supposed|claim\\w*|rumou?rs?|heard?|
  they say|(?:i|we) said|alleg\\w+|told me|apparently|threat\\w*|pretend\\w*|lets say(?! <number>| an? )|(?:get|got) for|wonder\\w*|afford|enough (?:for|to)|unlock\\w*|
  requires?|allows?|enabl\\w+|prereq\\w*`);
const HEDGE =
  cue(`can|could|would(?! (?:like|love|also like|rather))|says?|maybe|perhaps|might|may|probably|prob|probs|possibly|likely|thinking|consider(?:s|ing)?|leaning|
  should|ought|plan(?:s|ning)? (?:to|on|is)|intends?|promis\\w+|prepar\\w+|either|or|tentative\\w*`);

export const OPENS_CONDITION =
  cue(`(?<!\\b(?:even|as|see|know|ask|asks|asking|check|sure|sorry|(?:tell|told) me|wonder|wondering|ok|okay|alright|fine|mind) )if|
  unless|provided|providing|assuming|(?:as|so) long as|in the event|on (?:the )?condition|depending|otherwise|(?<!\\b(?:whatever|any\\w+|every\\w+|some\\w+|no\\w+|what|who|one) )else|
  failing that|contingent|conditional\\w*|pending|whichever|upon (?:his|her|their|your)`);

export const OPENS_WAITING = cue(`^(?:when|whenever|once(?! (?:more|again|per|a|,)\\b|$)|as soon as|
  after (?:the|this) (?:war|battle|siege|fight\\w*))`);

/** The rules check these in any case, so the order may well be wanted as it stands. */
export const MILD_CONDITION =
  cue(`if (?:\\w+ ){0,3}(?:possible|afford\\w*|allowed|ok|okay|alright|fine|legal|enough|room|
  fits?|lets|can|may|mind|please|math\\w*|right|correct\\w*|works)`);

export function denies(words: string): boolean {
  return DENIAL.test(words.replace(NO_DENIAL, ''));
}

export function callsOff(words: string): boolean {
  return CALLED_OFF.test(words);
}

/** `turns` are the turns that the words name by number, counted from the one that is open. */
export function timeOf(words: string, turns: readonly number[]): 'earlier' | 'now' | 'later' | undefined {
  if (turns.includes(0)) return 'now';
  const ordering = words.replace(NOT_THE_TIME, '');
  if (turns.some((turn) => turn > 0) || LATER.test(ordering)) return 'later';
  if (turns.length > 0 || EARLIER.test(ordering)) return 'earlier';
  return NOW.test(words) ? 'now' : undefined;
}

/** For the words that lead up to a verb. */
export function certaintyOf(words: string): 'plain' | 'hedged' | 'unreal' {
  if (/(?:might|may) as well/.test(words)) return 'plain';
  if (UNREAL.test(words)) return 'unreal';
  return HEDGE.test(words) ? 'hedged' : 'plain';
}
