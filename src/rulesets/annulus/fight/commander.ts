import { klona } from 'klona/json';
import type { Told } from '../../../engine/notice.ts';
import type { GroupOrder } from '../../../tabletop/group-orders.ts';
import { resultsIn, withResults } from '../../../tabletop/results.ts';
import { pieceOf, unitWithId } from '../lookup.ts';
import { type AnnulusPlay, tellAbout } from '../play.ts';
import type { AnnulusState, Piece } from '../state.ts';
import { disengage, engage, move } from './actions.ts';
import { attack } from './attack.ts';
import { type Battlefield, battlefieldOf, type Combatant, combatant, pieceToAct, sideOf } from './battlefield.ts';
import { asKnownTo } from './hiding.ts';
import { type Choice, foesOf, towardsAttack, towardsFoes, towardsHex } from './tactics.ts';
import { advanceRound, spendAction } from './turns.ts';

export type Purpose = Omit<GroupOrder, 'pieces'>;

/** Spends a piece's whole turn on one purpose. If the enemy that it was sent against falls, it keeps what is left. */
export function playTurn(play: AnnulusPlay, id: string, purpose: Purpose, opening: Battlefield): void {
  const { game } = play;
  const piece = pieceOf(game, id) as Piece;
  const before = piece.actionsTaken;
  for (let field = opening; ; field = battlefieldOf(game)) {
    const self = combatant(field, id);
    const known = asKnownTo(field, self);
    if (purpose.target !== undefined && !pieceOf(game, purpose.target)) return;
    const choice = self.actionsLeft > 0 && self.barred === null && !self.uncrewed ? choose(known, self, purpose) : null;
    if (choice) act(play, field, id, choice);
    if (!choice || self.actionsLeft === 1) break;
  }
  if (piece.actionsTaken === before) tellAbout(play, id, `${unitWithId(game, id).name} held.`);
  piece.done = true;
}

function choose(field: Battlefield, self: Combatant, { order, target, to }: Purpose): Choice | null {
  if (order === 'hold') return null;
  if (to !== undefined) return towardsHex(field, self, to);
  const targets = target === undefined ? foesOf(field, self) : [combatant(field, target)];
  if (order === 'advance') return towardsFoes(field, self, targets);
  return self.attacks.length > 0 ? towardsAttack(field, self, targets) : null;
}

function act(play: AnnulusPlay, field: Battlefield, id: string, choice: Choice): void {
  const action = spendAction(play, field, id);
  if (choice.type === 'move') move(play, action, choice.pace, choice.hex);
  else if (choice.type === 'attack') attack(play, action, choice.weapon, choice);
  else (choice.type === 'engage' ? engage : disengage)(play, action, choice.target);
}

/**
 * Runs after every command, and plays automatic sides as far as the next piece that a person commands. With no such
 * piece in sight it plays nothing, or it would never stop. Hidden pieces have no turn, so it leaves them where they are.
 */
export function playAutomaticSides(play: AnnulusPlay): void {
  if (!automaticPieceToAct(play.game)) return;
  // Reading through the engine's draft is slow, and a side's turn reads the whole fight for every action.
  const { pack, bases, types, units, fight } = play.game;
  const game = { ...play.game, ...klona({ pack, types, units, fight }), bases: bases.map((base) => ({ ...base })) };
  while (automaticPieceToAct(game)) {
    asOneAccount({ ...play, game }, (told) => {
      for (let next = automaticPieceToAct(game); next; next = automaticPieceToAct(game)) {
        playTurn(told, next.unit, { order: 'attack' }, battlefieldOf(game));
      }
    });
    advanceRound({ ...play, game });
  }
  Object.assign(play.game, { units: game.units, fight: game.fight });
}

function automaticPieceToAct(game: AnnulusState): Piece | undefined {
  const { fight } = game;
  const acting = fight && game.inSession && fight.automatic.length > 0 ? pieceToAct(fight) : undefined;
  if (!fight || !acting) return undefined;
  const isAutomatic = ({ unit }: Piece): boolean => fight.automatic.includes(sideOf(game, unitWithId(game, unit)));
  return isAutomatic(acting) && fight.pieces.some((piece) => !piece.hidden && !isAutomatic(piece)) ? acting : undefined;
}

/** Tells all that several pieces do as one notice for each audience, so that a side's turn does not flood the log. */
export function asOneAccount(play: AnnulusPlay, deeds: (play: AnnulusPlay) => void): void {
  const accounts = new Map<string, Told[]>([['public', []]]);
  const tell: AnnulusPlay['context']['tell'] = (audience, notice) => {
    accounts.set(String(audience), [...(accounts.get(String(audience)) ?? []), { audience, notice }]);
  };
  deeds({ ...play, context: { ...play.context, tell } });
  for (const told of accounts.values()) {
    const notices = told.map(({ notice }) => notice);
    const results = notices.flatMap(resultsIn);
    const blocks = notices.flatMap((notice) => notice.blocks);
    const topic = results.length > 0 ? 'attack' : 'fight';
    if (told[0]) play.context.tell(told[0].audience, { topic, blocks, ...withResults(results) });
  }
}
