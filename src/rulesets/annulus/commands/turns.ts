import { z } from 'zod';
import { line } from '../../../engine/blocks.ts';
import { PUBLIC, REFEREE_ONLY } from '../../../engine/notice.ts';
import { refuse } from '../../../engine/refusal.ts';
import { type GroupOrder, groupOrderEntry } from '../../../tabletop/group-orders.ts';
import { withResults } from '../../../tabletop/results.ts';
import { nameSchema } from '../content/values.ts';
import { battlefieldOf, type Combatant, combatant, isToAct } from '../fight/battlefield.ts';
import { asOneAccount, playTurn } from '../fight/commander.ts';
import { asKnownTo } from '../fight/hiding.ts';
import { gatherSides, objectToActing, requireSession } from '../fight/turns.ts';
import { READERS, type Speaker } from '../language/readers.ts';
import { currentFight, mayCommand, ownUnit, pieceOf, requirePiece, unitWithId } from '../lookup.ts';
import { type AnnulusPlay, announce, tellAbout, tellTable } from '../play.ts';
import { isOnMap } from '../scale/hex.ts';
import type { AnnulusState } from '../state.ts';
import { command, unitsSchema } from './entry.ts';

const TURNS = { by: 'referee', group: 'Turns in a fight', form: false } as const;
const D20 = 20;

export const TURN_COMMANDS = [
  command({
    type: 'order',
    ...TURNS,
    title: 'Set the turn order',
    help: 'The named pieces go first, and the others keep their order behind them.',
    fields: { units: unitsSchema },
    typed: (say) => [say('order {units}')],
    apply(play, { units }) {
      const { game } = play;
      putFirst(game, [...new Set(units)]);
      const inSight = currentFight(game).pieces.filter(({ hidden }) => !hidden);
      tellTable(play, `Turn order: ${inSight.map(({ unit }) => unitWithId(game, unit).name).join(', ')}.`);
    },
  }),
  command({
    type: 'roll order',
    ...TURNS,
    title: 'Roll the turn order',
    help: 'A d20 for each piece, or for each side if sides act together. The highest goes first, and ties stay as they stood.',
    fields: {},
    typed: (say) => [say('roll [the] [turn] order'), say('roll [for] initiative')],
    apply: rollOrder,
  }),
  command({
    type: 'turns',
    ...TURNS,
    title: 'Take turns by side or by piece',
    help: "By side, all of a side's pieces share one turn, and act in any order.",
    fields: { bySides: z.boolean() },
    typed: (say) => [
      say('take turns by side|sides', () => ({ bySides: true })),
      say('take turns by piece|pieces', () => ({ bySides: false })),
    ],
    apply(play, { bySides }) {
      currentFight(play.game).bySides = bySides;
      tellTable(play, bySides ? 'Each side now acts together.' : 'Each piece now takes a turn of its own.');
    },
  }),
  groupOrderEntry<AnnulusState, Speaker>({
    group: TURNS.group,
    help: 'Each spends its whole turn. To attack, it first moves or engages as far as it must.',
    readPieces: READERS.force,
    readPiece: READERS.unit,
    readCell: READERS.hex,
    carryOut: orderSeveral,
  }),
  command({
    type: 'auto',
    ...TURNS,
    by: 'anyone',
    sweeping: true,
    title: 'Play the turn for me',
    help: 'The automatic commander plays those of your pieces whose turn it is.',
    fields: {},
    typed: (say) => [say('auto')],
    apply(play) {
      const field = battlefieldOf(play.game);
      const due = field.combatants.filter((piece) => isToAct(field, piece) && mayCommand(play.actor, piece.players));
      if (due.length === 0) refuse('Turns: the fight is not waiting for you.');
      requireSession(play);
      asOneAccount(play, (told) => {
        for (const { id } of due) {
          if (pieceOf(play.game, id)) playTurn(told, id, { order: 'attack' }, battlefieldOf(play.game));
        }
      });
    },
  }),
  command({
    type: 'automate',
    ...TURNS,
    by: 'anyone',
    title: 'Hand over a side',
    help: 'Gives a side to the automatic commander, or takes it back. A player must run the whole side.',
    fields: { side: nameSchema, automatic: z.boolean() },
    typed: (say) => [
      say('automate {side}', ({ side }) => ({ side, automatic: true })),
      say('take back {side}', ({ side }) => ({ side, automatic: false })),
    ],
    apply(play, { side, automatic }) {
      const { game, actor } = play;
      const fight = currentFight(game);
      const isOwn = ({ players }: Combatant): boolean => mayCommand(actor, players);
      const pieces = battlefieldOf(game).combatants.filter(
        (each) => each.side === side && (!each.hidden || isOwn(each)),
      );
      if (pieces.length === 0) refuse(`No side on the map is called ${side}.`);
      if (!pieces.every(isOwn)) refuse(`Only the referee, or a player who runs all of ${side}, can do that.`);
      fight.automatic = [...fight.automatic.filter((name) => name !== side), ...(automatic ? [side] : [])];
      const audience = pieces.some(({ hidden }) => !hidden)
        ? PUBLIC
        : [...new Set(pieces.flatMap(({ players }) => players))];
      const news = `${side} was ${automatic ? 'handed to' : 'taken back from'} the automatic commander.`;
      announce(play, audience, 'fight', news);
    },
  }),
];

function putFirst(game: AnnulusState, ids: string[]): void {
  const fight = currentFight(game);
  const first = ids.map((id) => requirePiece(game, unitWithId(game, id)));
  fight.pieces = [...first, ...fight.pieces.filter(({ unit }) => !ids.includes(unit))];
  gatherSides(game);
}

function rollOrder(play: AnnulusPlay): void {
  const { game, context } = play;
  const fight = currentFight(game);
  const { combatants } = battlefieldOf(game);
  if (combatants.length === 0) refuse('Place at least one piece on the map first.');
  fight.orderRolls += 1;
  const nameOf = ({ name, side }: Combatant): string => (fight.bySides ? side : `${name} of ${side}`);
  const rolls = [...new Set(combatants.map(nameOf))]
    .map((who) => {
      const pieces = combatants.filter((piece) => nameOf(piece) === who);
      const name = fight.bySides ? who : (pieces[0]?.name ?? who);
      const key = `fight ${game.issued.fights} turn order ${fight.orderRolls} for ${who}`;
      return { name, pieces, value: context.roll(D20, key, { purpose: `the place of ${name} in the turn order` }) };
    })
    .sort((a, b) => b.value - a.value);
  putFirst(
    game,
    rolls.flatMap(({ pieces }) => pieces.map(({ id }) => id)),
  );

  const seen = rolls.filter(({ pieces }) => pieces.some(({ hidden }) => !hidden));
  const write = (some: typeof rolls): string => some.map(({ name, value }) => `${name} ${value}`).join(', ');
  const result = {
    title: 'The turn order',
    dice: seen.map(({ value }) => ({ sides: D20, value })),
    outcome: write(seen),
  };
  context.tell(PUBLIC, {
    topic: 'fight',
    blocks: [line(`Turn order, by d20: ${write(seen)}.`)],
    ...withResults([result]),
  });
  if (seen.length < rolls.length) announce(play, REFEREE_ONLY, 'fight', `With the hidden pieces: ${write(rolls)}.`);
}

/** They go in turn order. A piece that may not act says why, and if none may, nothing happens. */
function orderSeveral(play: AnnulusPlay, { pieces: ids, ...purpose }: GroupOrder): void {
  const { game } = play;
  const { target, to } = purpose;
  for (const id of ids) requirePiece(game, ownUnit(game, play.actor, id));
  requireSession(play);
  const opening = battlefieldOf(game);
  const pieces = opening.combatants.filter(({ id }) => ids.includes(id));
  if (to !== undefined && !isOnMap(opening, to)) refuse(`${to} is not on the map.`);
  if (target !== undefined) for (const piece of pieces) combatant(asKnownTo(opening, piece), target);
  if (target !== undefined && ids.includes(target)) refuse('Choose a target that is not one of the pieces ordered.');

  asOneAccount(play, (told) => {
    const excuses = pieces.flatMap(({ id, name, attacks }) => {
      if (!pieceOf(game, id)) return [];
      const field = battlefieldOf(game);
      const self = combatant(field, id);
      const excuse =
        objectToActing(field, self) ??
        (purpose.order === 'attack' && attacks.length === 0 ? `${name} has no attack.` : null) ??
        (target !== undefined && !pieceOf(game, target) ? `${name} still may act, for the target has fallen.` : null);
      if (excuse === null) playTurn(told, id, purpose, field);
      else tellAbout(told, id, excuse);
      return excuse ?? [];
    });
    if (excuses.length === pieces.length) refuse(excuses[0] ?? '');
  });
}
