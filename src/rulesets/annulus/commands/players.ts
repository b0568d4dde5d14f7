import { z } from 'zod';
import { checkSeatCount, ownSeat } from '../../../commands/seats.ts';
import { PUBLIC } from '../../../engine/notice.ts';
import type { Seat, SeatId } from '../../../engine/people.ts';
import { refuse } from '../../../engine/refusal.ts';
import { nameSchema, requireNewName } from '../content/values.ts';
import { awaitedSeats } from '../fight/turns.ts';
import { mayCommand, playerAt, playerName } from '../lookup.ts';
import { type AnnulusPlay, announce } from '../play.ts';
import { type AnnulusState, idSchema, type Player } from '../state.ts';
import { command, field, playerChoices } from './entry.ts';

const PLAYERS = { by: 'anyone', group: 'Players' } as const;

const seatField = field(idSchema, { label: 'Player', leads: true, options: playerChoices });

export const PLAYER_COMMANDS = [
  command({
    type: 'add player',
    ...PLAYERS,
    by: 'referee',
    lasting: true,
    title: 'Add a player',
    help: 'Seats a player. Without a name, the seat stays open until somebody takes it.',
    fields: { name: nameSchema.nullable() },
    typed: (say) => [say('add player {name:text}')],
    apply(play, { name }) {
      const { game } = play;
      checkSeatCount(game.players.length + 1);
      const seat = nextSeat(game);
      game.players.push({ seat, name: null, afield: false });
      if (name !== null) namePlayer(play, seat, name);
    },
  }),
  command({
    type: 'name player',
    ...PLAYERS,
    lasting: true,
    title: 'Name a player',
    help: 'A player names themselves, which takes an open seat. The referee may rename anyone.',
    fields: { seat: seatField, name: nameSchema },
    typed: (say) => [
      say('call me {name:text}', ({ name }, { actor }) => ({ seat: ownSeat(actor), name })),
      say('rename player {seat:player} to {name:text}'),
    ],
    apply: (play, { seat, name }) => namePlayer(play, seat, name),
  }),
  command({
    type: 'travel',
    ...PLAYERS,
    title: 'Go afield or home',
    help: 'A player must be at home to pay for Restoration.',
    fields: { seat: seatField, afield: z.boolean() },
    typed: (say) => [
      say('go afield', (_, { actor }) => ({ seat: ownSeat(actor), afield: true })),
      say('go home', (_, { actor }) => ({ seat: ownSeat(actor), afield: false })),
      say('send player {player} afield', ({ player }) => ({ seat: player, afield: true })),
      say('send player {player} home', ({ player }) => ({ seat: player, afield: false })),
    ],
    apply(play, { seat, afield }) {
      const player = ownPlayer(play, seat);
      player.afield = afield;
      announce(play, PUBLIC, 'table', `${playerName(player)} went ${afield ? 'afield' : 'home'}.`);
    },
  }),
];

export function nextSeat(game: AnnulusState): SeatId {
  return `${game.players.length + 1}`;
}

export function seatsOf(game: AnnulusState): Seat[] {
  const awaited = awaitedSeats(game);
  return game.players.map((player) => {
    const taken = awaited.includes(player.seat) ? 'missing' : 'idle';
    return { id: player.seat, name: playerName(player), handles: [], status: player.name === null ? 'open' : taken };
  });
}

function namePlayer(play: AnnulusPlay, seat: SeatId, name: string): void {
  const player = ownPlayer(play, seat);
  requireNewName(name, ['Referee', ...play.game.players.filter((other) => other.seat !== seat).map(playerName)]);
  const news = player.name === null ? `${name} joined the table.` : `${player.name} became ${name}.`;
  announce(play, PUBLIC, 'table', news);
  player.name = name;
}

function ownPlayer({ game, actor }: AnnulusPlay, seat: SeatId): Player {
  return mayCommand(actor, [seat]) ? playerAt(game, seat) : refuse('That is for that player or the referee to say.');
}
