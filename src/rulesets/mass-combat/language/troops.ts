import { refuse } from '../../../engine/refusal.ts';
import { splitClauses } from '../../../language/amounts.ts';
import type { DesignInput } from '../army/design.ts';
import { listFor } from '../army/read-choices.ts';
import { commanderNamed } from '../colony/commanders.ts';
import { lexiconOf } from '../content/lookup.ts';
import type { Pack } from '../content/schema.ts';
import type { Colony } from '../state/war.ts';
import { IDLE_COMMA, readAmount, type Speaker, splitChoices } from './readers.ts';

const LEVEL_FIRST = /^(?<count>\S+) (?<training>regulars?|elites?) (?:level|lvl) (?<level>\d+) (?<kind>.+)$/i;
const LEVEL_LAST = /^(?<count>\S+) (?<training>regulars?|elites?) (?<kind>.+?) (?:level |lvl )?(?<level>\d+)$/i;
const CREATURES = /^(\S+) (regulars?|elites?) (?:(.+?) )?\(?cr ?(\S+) (1?d\d+)\)?$/i;

/** "100 Regular Soldier 3, Masterwork armor, led by Mara" or "25 Elite Trolls CR 5 d8, Rend" */
export function readDesignText(name: string, text: string, colony: Colony, { war }: Speaker): DesignInput {
  const [opening = '', ...clauses] = splitClauses(text.replace(IDLE_COMMA, ' '));
  const [, troops = opening, more] = /^(\S+ .*?\d.*?) ((?:with|led by) .+)$/i.exec(opening) ?? [];
  const design = { name, ...readTroops(troops), gear: [], abilities: [], tactics: [] } as Required<DesignInput>;
  for (const clause of more ? [more, ...clauses] : clauses) {
    const [, fact, value = ''] = /^(led by|spell level|alignment) (.+)$/i.exec(clause) ?? [];
    if (fact === undefined) {
      for (const choice of splitChoices(clause.replace(/^(with|knows|knowing) /i, ''), war.pack)) {
        design[listFor(choice, war.pack) ?? refuseChoice(choice, war.pack)].push(choice);
      }
    } else if (/^led/i.test(fact)) {
      design.commander = /^(a )?generic/i.test(value) ? null : commanderNamed(war, colony, value);
    } else if (/^spell/i.test(fact)) design.spellLevel = readAmount(value);
    else design.alignment = value;
  }
  return design;
}

function readTroops(text: string): Omit<DesignInput, 'name'> {
  const [, heads, drilled = '', species, cr = '', hitDie = ''] = CREATURES.exec(text) ?? [];
  if (heads) {
    return { headcount: readAmount(heads), training: drilled, creature: { ...(species && { species }), cr, hitDie } };
  }
  const { count, training = '', kind = '', level } = (LEVEL_FIRST.exec(text) ?? LEVEL_LAST.exec(text))?.groups ?? {};
  if (count) return { headcount: readAmount(count), training, class: kind, level: Number(level) };
  return refuse(`"${text}" does not name the troops. Write "100 Regular Soldier 3" or "25 Elite Trolls CR 5 d8".`);
}

function refuseChoice(choice: string, pack: Pack): never {
  const near = lexiconOf('choice', [...pack.gear, ...pack.abilities, ...pack.tactics]).suggest(choice);
  const hint = near.length > 0 ? ` Did you mean ${near.join(' or ')}?` : '';
  return refuse(`"${choice}" is not gear, an ability or a tactical action.${hint}`);
}
