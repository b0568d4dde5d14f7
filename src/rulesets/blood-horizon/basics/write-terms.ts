import type { SeatId } from '../../../engine/people.ts';
import { counted } from '../../../language/text.ts';
import type { TreatyTerm, TreatyText } from '../order.ts';
import type { World } from '../state.ts';
import { writeResources } from './amounts.ts';
import { nameAt } from './warlords.ts';

/** What to call a party. Null is the writer, who is "I". */
type Naming = (seat: SeatId) => string | null;

/** Terms in the order language. Without `naming`, both parties go by name, as in the news. */
export function writeTerms(world: World, terms: TreatyTerm[], naming: Naming = (seat) => nameAt(world, seat)): string {
  return terms.map((term) => writeTerm(world, term, naming)).join(' and ');
}

/** With a word on secrecy, for the parties and the referee. */
export function describeTreaty(world: World, { secret, terms }: TreatyText): string {
  return `${writeTerms(world, terms)}${secret ? ' (secret)' : ''}`;
}

function writeTerm(world: World, term: TreatyTerm, naming: Naming): string {
  const party = 'by' in term ? naming(term.by) : null;
  const does = (verb: string): string => (party === null ? `I ${verb}` : `${party} ${verb}s`);
  switch (term.kind) {
    case 'peace':
    case 'alliance':
      return term.kind + writeSpan(term);
    case 'guarantee':
      return `${does('give')} a guarantee${writeSpan(term)}`;
    case 'vassalage':
      return `${does('become')} a vassal${writeSpan(term)}`;
    case 'embargo':
      return `embargo on ${nameAt(world, term.target)}${writeSpan(term)}`;
    case 'payment':
      return `${does('pay')} ${writeResources(world.pack, term.goods)} ${term.on ? `on turn ${term.on}` : 'now'}`;
    case 'tribute': {
      const from = term.from ? ` from turn ${term.from}` : '';
      return `${does('pay')} ${writeResources(world.pack, term.goods)} each turn${from}${writeSpan(term)}`;
    }
    case 'cession':
      return `${does('cede')} ${term.province}`;
    case 'end of war':
      return `end the war${term.at ? ` for ${term.at}` : ''}`;
    case 'surrender':
      return `${does('surrender')}${term.at ? ` at ${term.at}` : ''}`;
    case 'promise':
      return `"${term.text}"${writeSpan(term)}`;
  }
}

function writeSpan({ turns, until }: { turns?: number | undefined; until?: number | undefined }): string {
  if (until !== undefined) return ` until turn ${until}`;
  return turns === undefined ? '' : ` for ${counted(turns, 'turn')}`;
}
