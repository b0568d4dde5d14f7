import { PUBLIC } from '../../engine/notice.ts';
import type { Seat, SeatId } from '../../engine/people.ts';
import { refuse } from '../../engine/refusal.ts';
import type { CommandOf } from './command.ts';
import { MAX_SEATS } from './content/values.ts';
import { pieceToAct } from './fight/turns.ts';
import { commands, ownersOf, playerAt, playerName, requireNewName, unitWithId } from './lookup.ts';
import { announce, type Play } from './play.ts';
import type { Campaign, Player } from './state.ts';

export function nextSeat(game: Campaign): SeatId {
  return `${game.players.length + 1}`;
}

export function seatsOf(game: Campaign): Seat[] {
  const acting = game.fight && game.inSession ? pieceToAct(game.fight) : undefined;
  const awaited = acting ? ownersOf(game, unitWithId(game, acting.unit)) : [];
  return game.players.map((player) => {
    const taken = awaited.includes(player.seat) ? 'missing' : 'idle';
    return { id: player.seat, name: playerName(player), handles: [], status: player.name === null ? 'open' : taken };
  });
}

export function addPlayer(play: Play, { name }: CommandOf<'add player'>): void {
  const { game } = play;
  if (game.players.length >= MAX_SEATS) refuse(`A campaign has at most ${MAX_SEATS} seats.`);
  const seat = nextSeat(game);
  game.players.push({ seat, name: null, afield: false });
  if (name !== null) namePlayer(play, { type: 'name player', seat, name });
}

export function namePlayer(play: Play, { seat, name }: CommandOf<'name player'>): void {
  const player = ownPlayer(play, seat);
  requireNewName(name, ['Referee', ...play.game.players.filter((other) => other.seat !== seat).map(playerName)]);
  announce(
    play,
    PUBLIC,
    'table',
    player.name === null ? `${name} joined the table.` : `${player.name} became ${name}.`,
  );
  player.name = name;
}

export function travel(play: Play, { seat, afield }: CommandOf<'travel'>): void {
  const player = ownPlayer(play, seat);
  player.afield = afield;
  announce(play, PUBLIC, 'table', `${playerName(player)} went ${afield ? 'afield' : 'home'}.`);
}

function ownPlayer({ game, actor }: Play, seat: SeatId): Player {
  return commands(actor, [seat]) ? playerAt(game, seat) : refuse('That is for that player or the referee to say.');
}
