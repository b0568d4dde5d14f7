import { Grammar } from '../../../language/grammar.ts';
import type { Pack } from '../content/schema.ts';
import { conversionForms, conversionVerbs, ECONOMY_FORMS } from './forms/economy.ts';
import type { Meaning } from './forms/form.ts';
import { MAP_FORMS } from './forms/map.ts';
import { PROVINCE_FORMS } from './forms/provinces.ts';
import { policyForm, policyVerbs, REALM_FORMS } from './forms/realm.ts';
import { PLAN_FORMS, WAR_FORMS } from './forms/war.ts';
import type { Vocabulary } from './vocabulary.ts';

export type OrderGrammar = Grammar<Vocabulary, Meaning>;

/** Nearly every game has the same verbs, so the last grammar built is nearly always the next one wanted. */
let last: { verbs: string; grammar: OrderGrammar } | undefined;

/** The order language, with the verbs that this game's conversions and policies add to it. */
export function orderGrammar(pack: Pack): OrderGrammar {
  const [converting, adopting] = [conversionVerbs(pack), policyVerbs(pack)];
  const { strategicMap } = pack.settings;
  const verbs = JSON.stringify([converting, adopting, strategicMap]);
  if (last?.verbs === verbs) return last.grammar;
  const grammar = new Grammar([
    ...converting.flatMap(conversionForms),
    ...PROVINCE_FORMS,
    ...REALM_FORMS,
    ...ECONOMY_FORMS,
    ...WAR_FORMS,
    ...PLAN_FORMS,
    ...(strategicMap ? MAP_FORMS : []),
    ...adopting.map(policyForm),
  ]);
  last = { verbs, grammar };
  return grammar;
}
