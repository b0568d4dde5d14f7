import { Grammar } from '../../../language/grammar.ts';
import type { Pack } from '../content/schema.ts';
import { hasAgitators, hasSpies } from '../intrigue/missions.ts';
import { conversionPhrasings, conversionVerbs, ECONOMY_PHRASINGS } from './phrasings/economy.ts';
import { EVENT_PHRASINGS } from './phrasings/events.ts';
import { MAP_PHRASINGS } from './phrasings/map.ts';
import type { Meaning } from './phrasings/phrasing.ts';
import { PROVINCE_PHRASINGS } from './phrasings/provinces.ts';
import { INCITE_PHRASINGS, policyForm, policyVerbs, REALM_PHRASINGS, SPY_PHRASINGS } from './phrasings/realm.ts';
import { PLAN_PHRASINGS, WAR_PHRASINGS } from './phrasings/war.ts';
import type { Vocabulary } from './vocabulary.ts';

export type OrderGrammar = Grammar<Vocabulary, Meaning>;

/** Nearly every game has the same verbs, so the last grammar built is nearly always the next one wanted. */
let last: { verbs: string; grammar: OrderGrammar } | undefined;

/** The order language, with the verbs that this game's conversions and policies add to it. */
export function orderGrammar(pack: Pack): OrderGrammar {
  const [converting, adopting] = [conversionVerbs(pack), policyVerbs(pack)];
  const { strategicMap } = pack.settings;
  const [spying, inciting] = [hasSpies(pack), hasAgitators(pack)];
  const verbs = JSON.stringify([converting, adopting, strategicMap, spying, inciting]);
  if (last?.verbs === verbs) return last.grammar;
  const grammar = new Grammar([
    ...converting.flatMap(conversionPhrasings),
    ...PROVINCE_PHRASINGS,
    ...REALM_PHRASINGS,
    ...ECONOMY_PHRASINGS,
    ...EVENT_PHRASINGS,
    ...WAR_PHRASINGS,
    ...PLAN_PHRASINGS,
    ...(strategicMap ? MAP_PHRASINGS : []),
    ...(spying ? SPY_PHRASINGS : []),
    ...(inciting ? INCITE_PHRASINGS : []),
    ...adopting.map(policyForm),
  ]);
  last = { verbs, grammar };
  return grammar;
}
