import { type ReactNode, useState } from 'react';
import type { Cell, Grid } from '../../tabletop/grid.ts';
import type { GroupOrder } from '../../tabletop/group-orders.ts';
import { usePing } from '../shell/data/pings.ts';
import { useCampaign, useCommand } from '../shell/index.ts';
import type { Gesture } from './dragging.ts';
import type { Press } from './map-shell.tsx';
import { Measure, Swept } from './marks.tsx';
import type { Selection } from './selection.ts';

/** What the map needs to know of a piece, in order to select it, drag it and aim at it. */
export interface MapPiece {
  id: string;
  name: string;
  cell: string;
  side: string | number;
  /** The viewer may give it an order now. */
  mayOrder: boolean;
  /** The table is waiting for it. */
  isDue: boolean;
  mayDrag: boolean;
}

/** While a game gives the map one, a drag paints. */
export interface Brush {
  shape: 'stroke' | 'box';
  paint(cells: string[]): void;
}

/** What a game's map does when no tool of the map's own is in hand. */
export interface Play {
  pieces: readonly MapPiece[];
  selection: Selection;
  brush?: Brush | undefined;
  /** "5 hexes, 25 m" */
  measure(from: string, to: string): string;
  onChoose(cell: string, piece: string | undefined): void;
  onLift(piece: string): void;
  onDrop(piece: string, cell: string): void;
}

export type Mode = 'play' | 'select' | 'ruler' | 'ping' | 'fog';

export interface FogBrush {
  on: boolean;
  shape: Brush['shape'];
}

/** The tools that every battle map has, and what the pointer does with the one in hand. */
export interface Tools {
  mode: Mode;
  take(mode: Mode): void;
  fogBrush: FogBrush;
  setFogBrush(brush: FogBrush): void;
  /** Without cells, the whole map. */
  paintFog(cells?: string[]): void;
  order(order: Omit<GroupOrder, 'pieces'>): void;
  busy: boolean;
  choose(cell: Cell, press: Press): void;
  gestureFrom(cell: Cell, press: Press): Gesture<Cell> | null;
  onKey(key: string, cursor: Cell): boolean;
  cancel(): void;
  /** What choosing this cell would do, where it is not the game's to say. */
  describe(cell: Cell): string | null;
  ruler(cursor: Cell | undefined): ReactNode;
}

export function useTools(grid: Grid, cells: readonly Cell[], play: Play): Tools {
  const { pieces, selection, measure } = play;
  const { send, busy } = useCommand<object>();
  const ping = usePing();
  const mayPing = useCampaign().viewer.role !== 'spectator';
  const [mode, setMode] = useState<Mode>('play');
  const [fogBrush, setFogBrush] = useState<FogBrush>({ on: true, shape: 'box' });
  const [rule, setRule] = useState<{ from: Cell; to?: Cell | undefined } | null>(null);

  const selected = pieces.filter(({ id }) => selection.ids.includes(id));
  const paintFog = (names?: string[]): unknown => send({ type: 'fog', cells: names, on: fogBrush.on });
  const line = (from: Cell, to: Cell): ReactNode => <Measure from={from} to={to} text={measure(from.name, to.name)} />;

  function take(next: Mode): void {
    setMode(next);
    setRule(null);
  }

  function order(given: Omit<GroupOrder, 'pieces'>): void {
    if (!busy) send({ type: 'group', pieces: selection.ids, ...given }, { onDone: cancel });
  }

  function cancel(): void {
    take('play');
    selection.set([]);
  }

  function pieceAt({ name }: Cell, id?: string): MapPiece | undefined {
    return pieces.find((piece) => piece.id === id) ?? pieces.find(({ cell }) => cell === name);
  }

  /** What a click means while pieces are being selected. The same object describes it and does it. */
  function selecting(cell: Cell, { piece: id }: Pick<Press, 'piece'>): { says: string; act(): void } | null {
    const piece = pieceAt(cell, id);
    const [leader] = selected;
    if (leader && !piece) return { says: 'advance here', act: () => order({ order: 'advance', to: cell.name }) };
    if (leader && piece && piece.side !== leader.side) {
      return { says: `attack ${piece.name}`, act: () => order({ order: 'attack', target: piece.id }) };
    }
    if (!piece?.mayOrder) return null;
    const others = selection.ids.filter((other) => other !== piece.id);
    const isIn = others.length < selection.ids.length;
    return {
      says: isIn ? 'leave it out' : 'select it',
      act: () => selection.set(isIn ? others : [...others, piece.id]),
    };
  }

  function choose(cell: Cell, press: Press): void {
    if (mayPing && (mode === 'ping' || press.altKey)) {
      ping(cell.name);
      if (mode === 'ping') take('play');
    } else if (mode === 'ruler') setRule(rule && !rule.to ? { ...rule, to: cell } : { from: cell });
    else if (mode === 'fog') paintFog([cell.name]);
    else if (mode === 'select' || press.shiftKey || selected.length > 0) selecting(cell, press)?.act();
    else play.onChoose(cell.name, press.piece);
  }

  /** One side's pieces, and of those the ones that are due, if the box holds any. */
  function selectIn(names: string[]): void {
    const inside = pieces.filter(({ cell, mayOrder }) => mayOrder && names.includes(cell));
    const { side } = selected[0] ?? inside.find(({ isDue }) => isDue) ?? inside[0] ?? {};
    selection.set([...new Set([...selection.ids, ...inside.filter((each) => each.side === side).map(({ id }) => id)])]);
  }

  function sweep({ shape, paint }: Brush): Gesture<Cell> {
    const covered = (trail: readonly Cell[]): Cell[] => (shape === 'box' ? boxOf(cells, trail) : [...new Set(trail)]);
    return {
      draw: (trail) => <Swept grid={grid} cells={covered(trail)} />,
      finish: (trail) => paint(covered(trail).map(({ name }) => name)),
    };
  }

  function gestureFrom(from: Cell, press: Press): Gesture<Cell> | null {
    const endOf = (trail: readonly Cell[]): Cell => trail.at(-1) ?? from;
    const draw = (trail: readonly Cell[]): ReactNode => line(from, endOf(trail));
    if (mode === 'ruler')
      return { begin: () => setRule(null), draw, finish: (trail) => setRule({ from, to: endOf(trail) }) };
    if (mode === 'fog') return sweep({ shape: fogBrush.shape, paint: paintFog });
    if (play.brush && mode === 'play') return sweep(play.brush);
    if (mode === 'select' || press.shiftKey) return sweep({ shape: 'box', paint: selectIn });
    const piece = pieceAt(from, press.piece);
    if (mode !== 'play' || !piece?.mayDrag) return null;
    const isGroup = selection.ids.includes(piece.id);
    if (selected.length > 0 && !isGroup) return null;
    return {
      begin: () => isGroup || play.onLift(piece.id),
      draw,
      finish(trail) {
        const to = endOf(trail);
        if (to !== from && isGroup) selecting(to, {})?.act();
        else if (to !== from) play.onDrop(piece.id, to.name);
      },
    };
  }

  function onKey(key: string, cursor: Cell): boolean {
    if (key === 'p' && mayPing) ping(cursor.name);
    if (key !== 'r') return key === 'p';
    setMode('ruler');
    setRule({ from: cursor });
    return true;
  }

  function describe(cell: Cell): string | null {
    if (mode === 'ruler') return rule && `${measure(rule.from.name, (rule.to ?? cell).name)} from ${rule.from.name}`;
    return mode === 'select' || selected.length > 0 ? (selecting(cell, {})?.says ?? null) : null;
  }

  return {
    ...{ mode, take, fogBrush, setFogBrush, paintFog, order, busy, choose, gestureFrom, onKey, cancel, describe },
    ruler: (cursor) => rule && line(rule.from, rule.to ?? cursor ?? rule.from),
  };
}

/** The cells between the first and the last of a trail, as opposite corners. */
export function boxOf(cells: readonly Cell[], trail: readonly Cell[]): Cell[] {
  const ends = [trail[0], trail.at(-1)].flatMap((end) => end ?? []);
  const isWithin = (cell: Cell, axis: 'column' | 'row'): boolean =>
    ends.some((end) => end[axis] <= cell[axis]) && ends.some((end) => end[axis] >= cell[axis]);
  return cells.filter((cell) => isWithin(cell, 'column') && isWithin(cell, 'row'));
}
