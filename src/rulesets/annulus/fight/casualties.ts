import { counted } from '../../../language/text.ts';
import { part } from '../base/roster.ts';
import type { Pools } from '../content/values.ts';
import { writePools } from '../health.ts';
import { headcount, officerOf, pieceOf } from '../lookup.ts';
import type { Play } from '../play.ts';
import type { Campaign, Officer, Unit } from '../state.ts';
import { lift } from './deployment.ts';
import { combatant, fieldOf } from './field.ts';
import { fits } from './room.ts';

/** The one way in which wounds land. Returns the end of a sentence that says what came of them. */
export function setPools({ game }: Play, unit: Unit, pools: Pools): string {
  const change = `${writePools(unit.pools)} became ${writePools(pools)}.`;
  const before = headcount(unit);
  unit.pools = { ...pools };
  const left = headcount(unit);
  if (left === 0 && before > 0) {
    retire(game, unit);
    return `${change} ${unit.name} ${unit.kind === 'squad' ? 'were wiped out' : 'fell'}.`;
  }
  return left < before ? `${change} ${counted(before - left, 'member')} fell, leaving ${left}.` : change;
}

/** Takes a unit out of the fight and out of its pairing. Fallen soldiers count as being at home. */
export function retire(game: Campaign, unit: Unit): void {
  if (game.fight) lift(game.fight, unit.id);
  if (unit.kind === 'creature') return;
  const survivor = unit.kind === 'squad' ? officerOf(game, unit) : undefined;
  part(game, unit);
  unit.fell = true;
  unit.afield = false;
  if (survivor) standAlone(game, survivor);
}

/** An officer whose squad is gone needs room of their own. Without it they wait for the referee to place them. */
function standAlone(game: Campaign, officer: Officer): void {
  if (!game.fight || !pieceOf(game, officer.id)) return;
  const field = fieldOf(game);
  const self = combatant(field, officer.id);
  if (!fits(field, self, self.hex)) lift(game.fight, officer.id);
}
