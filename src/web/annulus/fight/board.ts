import { useState } from 'react';
import {
  type Attack,
  burstAt,
  type Command,
  covers,
  DASH_SPACES,
  distance,
  type FightView,
  type Hex,
  isToAct,
  objectToActing,
  objectToAim,
  objectToTarget,
  type PieceView,
  type Template,
  templateOf,
} from '../../../rulesets/annulus/client.ts';
import { type Selection, useSelection } from '../../map/index.ts';
import { type Commands, useCommand } from '../../shell/index.ts';

/** What the next click on a hex means, when it is not a move or the choice of a piece. */
export type Tool =
  | { type: 'aim'; by: string; attack: Attack; hex: Hex | null }
  | { type: 'blast'; radius: number; hex: Hex | null }
  | { type: 'place'; unit: string; name: string; hidden?: boolean }
  | { type: 'block' };

/** One viewer's hands on the map. */
export interface Board {
  fight: FightView;
  orders: Commands<Command>;
  /** The piece that actions belong to: the one whose turn it is, unless another has been picked up. */
  self: PieceView | undefined;
  actAs(id: string | null): void;
  chosen: PieceView | undefined;
  choose(id: string | null): void;
  tool: Tool | null;
  take(tool: Tool | null): void;
  /** Where an area would land: the hex clicked, or else the one pointed at. */
  aim: Hex | null;
  point(hex: Hex | null): void;
  chooseHex(hex: Hex): void;
  selection: Selection;
  /** A token has been dragged to a hex. */
  drop(id: string, hex: Hex): void;
}

export function useBoard(fight: FightView): Board {
  const orders = useCommand<Command>({ inline: true });
  const [standIn, setStandIn] = useState<{ id: string; during: string | null; wasDue: boolean } | null>(null);
  const [choice, setChoice] = useState<{ id: string; during: string | null } | null>(null);
  const [held, setHeld] = useState<Tool | null>(null);
  const [pointed, point] = useState<Hex | null>(null);

  // What was picked in one turn is dropped when the turn passes.
  const picked = (pick: typeof choice): PieceView | undefined =>
    fight.combatants.find(({ id }) => id === pick?.id && pick.during === fight.acting);
  const forThisTurn = (id: string | null): typeof choice => (id === null ? null : { id, during: fight.acting });
  const due = fight.combatants.filter((piece) => isToAct(fight, piece));
  const stoodIn = picked(standIn);
  const self = stoodIn && !(stoodIn.done && standIn?.wasDue) ? stoodIn : (due.find(({ yours }) => yours) ?? due[0]);
  const orderable = fight.combatants.filter((piece) => mayOrder(fight, piece)).map(({ id }) => id);
  const selection = useSelection(`${fight.round} ${due[0]?.side}`, orderable);
  const tool = held?.type === 'aim' && held.by !== self?.id ? null : held;

  function take(next: Tool | null): void {
    orders.clearError();
    setHeld(next);
  }

  function choose(id: string | null): void {
    orders.clearError();
    setChoice(forThisTurn(id));
    if (due.some((piece) => piece.id === id && piece.yours)) actAs(id);
  }

  function actAs(id: string | null): void {
    setStandIn(id === null ? null : { id, during: fight.acting, wasDue: due.some((piece) => piece.id === id) });
  }

  /** On to an enemy it offers the attacks, and beyond a dash it spends the whole turn on getting there. */
  function drop(id: string, hex: Hex): void {
    const piece = fight.combatants.find((each) => each.id === id);
    if (!piece || orders.busy) return;
    const enemy = fight.combatants.find((other) => other.side !== piece.side && covers(other, hex));
    if (fight.round === 0) orders.send({ type: 'place', unit: id, hex });
    else if (enemy) choose(enemy.id);
    else if (distance(piece.hex, hex) <= DASH_SPACES) orders.send(moveTo(piece, hex));
    else orders.send({ type: 'group', pieces: [id], order: 'advance', to: hex });
  }

  function chooseHex(hex: Hex): void {
    const occupant = fight.combatants.find((piece) => piece.id !== self?.id && piece.share > 0 && covers(piece, hex));
    if (orders.busy) return;
    if (tool && 'hex' in tool) take({ ...tool, hex });
    else if (tool?.type === 'place')
      orders.send({ type: 'place', unit: tool.unit, hex, hidden: tool.hidden }, { onDone: () => setHeld(null) });
    else if (tool) orders.send({ type: 'block', hexes: [hex], blocked: !fight.blocked.includes(hex) });
    else if (occupant) choose(occupant.id);
    else if (self?.yours && self.hex !== hex) orders.send(moveTo(self, hex));
    else choose(null);
  }

  const aim = tool && 'hex' in tool ? (tool.hex ?? pointed) : null;
  return {
    fight,
    orders,
    self,
    actAs,
    chosen: picked(choice),
    choose,
    tool,
    take,
    aim,
    point,
    chooseHex,
    selection,
    drop,
  };
}

export function moveTo(self: PieceView, hex: Hex): Command {
  return { type: distance(self.hex, hex) > 1 ? 'dash' : 'move', unit: self.id, hex };
}

export function mayAct({ fight, self }: Board): boolean {
  return self !== undefined && mayOrder(fight, self);
}

export function mayOrder(fight: FightView, piece: PieceView): boolean {
  return piece.yours && objectToActing(fight, piece) === null;
}

/** An enemy that the acting piece could strike from where it stands. */
export function isTarget(board: Board, piece: PieceView): boolean {
  const { fight, self } = board;
  if (!self || !mayAct(board) || piece.side === self.side) return false;
  return self.attacks.some((attack) => !attack.area && objectToTarget(fight, self, attack, piece) === null);
}

/** The area being aimed, and what the rules have against it. */
export function aimedArea({ fight, self, tool, aim }: Board): { template: Template; objection: string | null } | null {
  if (aim === null) return null;
  if (tool?.type === 'blast') return { template: burstAt(fight, tool.radius, aim), objection: null };
  if (tool?.type !== 'aim' || !self || !tool.attack.area) return null;
  return {
    template: templateOf(fight, self, tool.attack.area, aim),
    objection: objectToAim(fight, self, tool.attack, aim),
  };
}
