import { type BattleView, type PieceView, SIDES, squareName } from '../../../rulesets/mass-combat/client.ts';

export function standing({ pieces }: BattleView): PieceView[] {
  return pieces.filter(({ fate }) => fate === null);
}

export function pieceOn(battle: BattleView, square: string): PieceView | undefined {
  return standing(battle).find(({ at }) => squareName(at) === square);
}

export function nameOfPiece({ pieces }: BattleView, army: string): string {
  return pieces.find((piece) => piece.army === army)?.name ?? army;
}

/** A chance is never rounded to a certainty that it is not. */
export function percent(chance: number): string {
  const rounded = Math.round(chance * 100);
  return `${chance > 1e-9 && chance < 1 - 1e-9 ? Math.min(99, Math.max(1, rounded)) : rounded}%`;
}

export function hasBothSides(battle: BattleView): boolean {
  return SIDES.every((side) => standing(battle).some((piece) => piece.side === side));
}
