import { requireReferee } from '../../../commands/play.ts';
import { checkSeatCount, ownSeat } from '../../../commands/seats.ts';
import { PUBLIC } from '../../../engine/notice.ts';
import { refuse } from '../../../engine/refusal.ts';
import { news, nextSeat, playerName, playerWithId } from '../colony/access.ts';
import { idSchema, nameSchema, sameName } from '../content/values.ts';
import type { Player, War } from '../state/war.ts';
import { command, field, playerChoices } from './entry.ts';

const PLAYERS = { by: 'referee', group: 'Players', lasting: true } as const;

const playerField = field(idSchema, { leads: true, options: playerChoices });

export const PLAYER_COMMANDS = [
  command({
    type: 'add player',
    ...PLAYERS,
    title: 'Add a player',
    help: 'Seats a player. Without a name, the seat stays open until somebody takes it.',
    fields: { name: nameSchema.optional() },
    typed: (say) => [say('add player {name}'), say('add seat')],
    apply({ game, context }, { name }) {
      checkSeatCount(game.players.length + 1);
      if (name !== undefined) requireFreePlayerName(game, name);
      game.players.push({ id: nextSeat(game), name: name ?? null, out: false });
      if (name !== undefined) context.tell(PUBLIC, news('players', `${name} joins the table.`));
    },
  }),
  command({
    type: 'name player',
    ...PLAYERS,
    by: 'anyone',
    title: 'Name a player',
    help: 'A player names themselves, which takes an open seat. The referee may rename anyone.',
    fields: { player: field(playerField, { none: 'Yourself' }).optional(), name: nameSchema },
    typed: (say) => [say('join as {name}'), say('rename player {player} to {name}')],
    apply({ game, actor }, { player: seat, name }) {
      const player = playerWithId(game, seat ?? ownSeat(actor));
      if (actor.role === 'player' && player.id !== actor.seat) requireReferee(actor, 'name another player');
      requireFreePlayerName(game, name, player);
      const text = player.name === null ? `${name} joins the table.` : `${player.name} is now called ${name}.`;
      player.name = name;
      return { topic: 'players', text, audience: PUBLIC };
    },
  }),
  command({
    type: 'remove player',
    ...PLAYERS,
    title: 'Remove a player',
    help: 'What they ran passes to the referee.',
    danger: true,
    fields: { player: playerField },
    typed: (say) => [say('remove player {player}')],
    apply({ game }, { player: seat }) {
      const player = playerWithId(game, seat);
      player.out = true;
      game.petitions = game.petitions.filter((petition) => petition.player !== seat);
      for (const colony of game.colonies) colony.players = colony.players.filter((other) => other !== seat);
      for (const army of game.armies) if (army.player === seat) army.player = null;
      return { topic: 'players', text: `${playerName(player)} leaves the table.`, audience: PUBLIC };
    },
  }),
];

function requireFreePlayerName(war: War, name: string, owner?: Player): void {
  if (sameName(name, 'referee')) refuse('A player cannot be called "referee".');
  const namesake = war.players.find((other) => other.id !== owner?.id && other.name && sameName(other.name, name));
  if (namesake) refuse(`There is already a player called ${namesake.name}.`);
}
