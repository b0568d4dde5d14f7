import { grid, line } from '../../../engine/blocks.ts';
import { PUBLIC } from '../../../engine/notice.ts';
import { refuse } from '../../../engine/refusal.ts';
import { joinWords } from '../../../language/text.ts';
import type { CommandOf } from '../command.ts';
import { writePools } from '../health.ts';
import { baseWithId, currentFight } from '../lookup.ts';
import { type Play, tellTable } from '../play.ts';
import { isOnMap } from '../scale/hex.ts';
import type { Campaign, Fight } from '../state.ts';
import { covers, fieldOf } from './field.ts';

export function startFight(play: Play, { name, columns, rows, at, appropriate }: CommandOf<'start fight'>): void {
  const { game } = play;
  if (game.fight) refuse(`${game.fight.name} is still being fought. End it first.`);
  if (!game.inSession) refuse('Sessions: a fight belongs to a session. Start one first.');
  const where = at === null ? '' : ` at ${baseWithId(game, at).name}`;
  game.issued.fights += 1;
  const empty = { round: 0, pieces: [], engagements: [], blocked: [], fought: [], blasts: 0 };
  game.fight = { name, columns, rows, at, appropriate, ...empty };
  play.context.tell(PUBLIC, { topic: 'fight', title: name, blocks: [line(`A fight broke out${where}.`)] });
}

export function markThreat(play: Play, { appropriate }: CommandOf<'mark threat'>): void {
  currentFight(play.game).appropriate = appropriate;
  tellTable(play, `The referee ruled that this threat ${appropriate ? 'counts' : 'does not count'} for Veterancy.`);
}

export function blockHexes(play: Play, { hexes, blocked }: CommandOf<'block'>): void {
  const fight = currentFight(play.game);
  const { combatants } = fieldOf(play.game);
  for (const hex of hexes) {
    if (!isOnMap(fight, hex)) refuse(`${hex} is not on the map.`);
    const occupant = combatants.find((piece) => covers(piece, hex));
    if (blocked && occupant) refuse(`Space: move ${occupant.name} out of ${hex} before blocking it.`);
  }
  fight.blocked = blocked
    ? [...new Set([...fight.blocked, ...hexes])]
    : fight.blocked.filter((hex) => !hexes.includes(hex));
  tellTable(play, `The referee ${blocked ? 'blocked' : 'cleared'} ${joinWords(hexes)}.`);
}

/** Wounds were the units' own all along, so nothing needs carrying back to the base. */
export function endFight(play: Play): void {
  const { game } = play;
  const fight = currentFight(game);
  const standing = fieldOf(game).combatants.map(({ name, members, pools }) => [name, members, writePools(pools)]);
  const blocks = [
    ...(standing.length > 0 ? [grid(['Still standing', 'Members', 'Attention/Energy/Flesh'], standing)] : []),
    line(`The threat ${fight.appropriate ? 'counts' : 'was not marked as appropriate'} for Veterancy.`, 'aside'),
  ];
  play.context.tell(PUBLIC, { topic: 'fight', title: `${fight.name} is over`, blocks });
  creditFight(game, fight);
  game.fight = null;
}

/** Marks the squads that have seen action as tested, if the threat was appropriate, and starts the count again. */
export function creditFight(game: Campaign, fight: Fight): void {
  for (const unit of game.units) {
    if (unit.kind === 'squad' && fight.appropriate && fight.fought.includes(unit.id)) unit.tested = true;
  }
  fight.fought = [];
}
