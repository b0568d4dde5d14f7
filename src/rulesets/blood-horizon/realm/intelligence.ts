import { joinWords } from '../../../language/text.ts';
import { writeResources, writeUnits } from '../basics/amounts.ts';
import { inform } from '../basics/news.ts';
import type { Pack } from '../content/schema.ts';
import type { Intelligence, Warlord, World } from '../state.ts';
import { countUnits, inPlay } from './army.ts';

/** Shows a warlord a rival's realm as it stands, and keeps that for them. It never includes Faith or favour. */
export function learnOf(world: World, warlord: Warlord, rival: Warlord, informant: string): void {
  const unrest = Object.fromEntries(rival.provinces.flatMap(({ id, unrest }) => (unrest ? [[id, unrest]] : [])));
  const seen = { turn: world.turn, stock: { ...rival.stock }, units: countUnits(inPlay(rival)), unrest };
  warlord.intelligence = { ...warlord.intelligence, [rival.seat]: seen };
  inform(warlord, `${informant} tells of ${rival.name}. ${describeIntelligence(world.pack, seen)}`);
}

export function describeIntelligence(pack: Pack, { stock, units, unrest }: Intelligence): string {
  const troubles = joinWords(Object.entries(unrest).map(([id, amount]) => `${amount} in ${id}`)) || 'none';
  return `Army: ${writeUnits(pack, units)}. Stock: ${writeResources(pack, stock)}. Unrest: ${troubles}.`;
}
