import { writeChance } from '../../../engine/chance.ts';
import { counted } from '../../../language/text.ts';
import { worth, writeResources, writeUnits } from '../basics/amounts.ts';
import type { Pack } from '../content/schema.ts';
import { chanceOfSuccess } from '../odds/odds.ts';
import { writeRuns } from '../odds/prospect.ts';
import type { LineAdvice } from './best-line.ts';
import type { ForceAdvice } from './cheapest-force.ts';

/** What to do, what comes of it, and how far the search got. */
export type AdviceText = [advice: string, outcome: string, coverage: string];

export function describeLineAdvice({ side, line, odds, before, tried, complete }: LineAdvice): AdviceText {
  const [then, now] = [before, odds].map((each) => writeChance(chanceOfSuccess(each, side)));
  const aim = side === 'attacker' ? 'wins' : 'wins or draws';
  const isSame = odds[side].line.every(({ type }, place) => type === before[side].line[place]?.type);
  return [
    `From the front: ${writeRuns(line)}.`,
    `It ${aim} ${now} of the time${isSame ? ', and is the line as it stands' : `, against ${then} as the line stands`}.`,
    complete
      ? `Every order was tried: ${tried} in all.`
      : `The search stopped short, after ${counted(tried, 'order')}. A better one may exist.`,
  ];
}

export function describeForceAdvice(pack: Pack, advice: ForceAdvice): AdviceText {
  const { wanted, reached, recruits, cost, line, odds, tried, complete } = advice;
  const training =
    worth(recruits) > 0 ? `Train ${writeUnits(pack, recruits)}, for ${writeResources(pack, cost)}.` : 'Train nothing.';
  const shortfall = `No force that was tried reaches ${writeChance(wanted)} within the army limit. The likeliest:`;
  const searched = reached ? 'that costs no more' : 'within the limit';
  return [
    reached ? training : `${shortfall} ${training}`,
    `From the front, ${writeRuns(line)} wins ${writeChance(odds.win)} of the time.`,
    complete
      ? `Every force ${searched} was tried, with its cheapest in front and with its sturdiest.`
      : `The search stopped short, after ${counted(tried, 'line')}. A better force may exist.`,
  ];
}
