import { PUBLIC } from '../../../engine/notice.ts';
import type { Actor, SeatId } from '../../../engine/people.ts';
import { refuse } from '../../../engine/refusal.ts';
import type { RuleContext } from '../../../engine/ruleset.ts';
import type { CommandOf } from '../command.ts';
import { sameName } from '../content/names.ts';
import { MAX_PLAYERS, type Player, type War } from '../state.ts';
import { playerWithId, requireReferee } from './access.ts';
import { news } from './news.ts';

export function nextSeat(war: War): SeatId {
  return `P${war.players.length + 1}`;
}

export function playerName({ id, name }: Player): string {
  return name ?? `Open seat ${id}`;
}

export function addPlayer(war: War, { name }: CommandOf<'add player'>, context: RuleContext): void {
  if (war.players.length >= MAX_PLAYERS) refuse(`A campaign has at most ${MAX_PLAYERS} seats.`);
  if (name !== undefined) requireFreeName(war, name);
  war.players.push({ id: nextSeat(war), name: name ?? null, out: false });
  if (name !== undefined) context.tell(PUBLIC, news('players', `${name} joins the table.`));
}

export function namePlayer(war: War, actor: Actor, command: CommandOf<'name player'>, context: RuleContext): void {
  const own = actor.role === 'player' ? actor.seat : undefined;
  const player = playerWithId(war, command.player ?? own ?? refuse('Say which player is to have this name.'));
  if (player.id !== own) requireReferee(actor, 'name another player');
  const { name } = command;
  requireFreeName(war, name, player);
  const text = player.name === null ? `${name} joins the table.` : `${player.name} is now called ${name}.`;
  player.name = name;
  context.tell(PUBLIC, news('players', text));
}

/** What they ran passes to the referee. */
export function removePlayer(war: War, command: CommandOf<'remove player'>, context: RuleContext): void {
  const player = playerWithId(war, command.player);
  player.out = true;
  for (const colony of war.colonies) colony.players = colony.players.filter((seat) => seat !== player.id);
  for (const army of war.armies) if (army.player === player.id) army.player = null;
  context.tell(PUBLIC, news('players', `${playerName(player)} leaves the table.`));
}

function requireFreeName(war: War, name: string, owner?: Player): void {
  if (sameName(name, 'referee')) refuse('A player cannot be called "referee".');
  const namesake = war.players.find((other) => other.id !== owner?.id && other.name && sameName(other.name, name));
  if (namesake) refuse(`There is already a player called ${namesake.name}.`);
}
