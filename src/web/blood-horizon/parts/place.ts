import type { SeatId } from '../../../engine/people.ts';
import { counted } from '../../../language/text.ts';
import type { Standing } from '../../../rulesets/blood-horizon/client.ts';

const ORDINALS = new Intl.PluralRules('en', { type: 'ordinal' });
const SUFFIXES: Partial<Record<Intl.LDMLPluralRule, string>> = { one: 'st', two: 'nd', few: 'rd' };

/** "You stand 2nd of 4, with 31 points: 6 behind Gristle." Empty for a seat that is not ranked. */
export function describePlace(ranked: Standing[], seat: SeatId, verb: string = 'You stand'): string {
  const own = ranked.find(({ warlord }) => warlord.seat === seat);
  if (!own) return '';
  const place = `${own.rank}${SUFFIXES[ORDINALS.select(own.rank)] ?? 'th'} of ${ranked.length}`;
  const opening = `${verb} ${place}, with ${counted(own.score.value, 'point')}`;
  const rival = ranked.find((other) => other !== own);
  if (!rival) return `${opening}.`;
  const lead = own.score.value - rival.score.value;
  const gap = lead === 0 ? 'level with' : `${Math.abs(lead)} ${lead > 0 ? 'ahead of' : 'behind'}`;
  return `${opening}: ${gap} ${rival.warlord.name}.`;
}
