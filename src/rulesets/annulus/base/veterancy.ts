import type { CommandOf } from '../command.ts';
import { asKind, baseWithId, blockOf, officerOf, ownUnit, soldiersAt } from '../lookup.ts';
import { insist, type Play, tellOwners } from '../play.ts';
import type { Base, Campaign, Soldier, Squad } from '../state.ts';
import { pay } from './ledger.ts';
import { limit, requireFacility } from './limits.ts';
import { requireAlive, requireInService } from './roster.ts';

/** Awards the session's levels, and says what came of each squad that was tested. */
export function awardLevels(play: Play, base: Base): string[] {
  if (!base.facilities.includes('Veterancy') || play.game.pack.settings.hardDrilling === 'instead') return [];
  return soldiersAt(play.game, base).flatMap((soldier) =>
    soldier.kind === 'squad' && soldier.tested ? reward(play.game, soldier, limit(play, base, 'maxLevel')) : [],
  );
}

function reward(game: Campaign, squad: Squad, cap: number): string[] {
  if (squad.fell) return [`${squad.name} were wiped out, and gain no level.`];
  if (squad.level >= cap) return [`${squad.name} stay at level ${squad.level}: the cap is ${cap}.`];
  const officer = officerOf(game, squad);
  const promoted = officer && !officer.fell && officer.level < cap ? [squad, officer] : [squad];
  return promoted.map((soldier) => promote(game, soldier));
}

export function drill(play: Play, { unit }: CommandOf<'drill'>): void {
  const { game } = play;
  const { hardDrilling, drillFee, soldierLevel, influencePerLevel } = game.pack.settings;
  const squad = asKind(ownUnit(game, play.actor, unit), 'squad');
  const base = baseWithId(game, squad.base);
  requireInService(squad);
  requireAlive(squad);
  insist(play, hardDrilling !== 'off', 'Hard Drilling: this campaign does not play it. Levels are won in battle.');
  requireFacility(play, base, 'Veterancy', 'Hard Drilling');
  const next = squad.level + 1;
  const cap = limit(play, base, 'maxLevel');
  const influence = (next - soldierLevel) * influencePerLevel;
  insist(play, next <= cap, `Level cap: ${base.name} allows level ${cap}. Level ${next} needs Influence ${influence}.`);
  const paid = pay(play, base, drillFee, 'Hard Drilling', `Drilled ${squad.name} to level ${next}`);
  tellOwners(play, base.owners, `After hard drilling, ${promote(game, squad)} ${paid}`);
}

function promote(game: Campaign, soldier: Soldier): string {
  soldier.level += 1;
  const step = blockOf(game, soldier).track[soldier.level - game.pack.settings.soldierLevel - 1];
  const gain = step ? `gaining a level of ${step.archetype}` : 'which the track has yet to describe';
  return `${soldier.name} reached level ${soldier.level}, ${gain}.`;
}
