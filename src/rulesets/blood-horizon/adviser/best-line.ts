import { refuse } from '../../../engine/refusal.ts';
import { type Odds, oddsOf } from '../odds/odds.ts';
import type { Member, Prospect } from '../odds/prospect.ts';
import type { Role } from '../state.ts';
import { beats, type Coverage, SEARCH_BUDGET, Search, sturdyFirst, type Trial } from './search.ts';

export interface LineAdvice extends Coverage {
  side: Role;
  /** From front to back, behind any garrison and levies. */
  line: string[];
  odds: Odds;
  /** With the line as it was. */
  before: Odds;
}

/** Improves a likely order one move at a time, and then spends what is left on trying every order. */
export function bestLine(prospect: Prospect, side: Role, budget: number = SEARCH_BUDGET): LineAdvice {
  const units = prospect[side].line.filter(({ guard }) => !guard);
  if (units.length === 0) refuse(`The ${side}s have no units to put in order.`);
  const search = new Search(prospect, side, budget);
  let best = search.try(units) ?? refuse('The adviser has no budget.');

  const bestOf = (lines: Iterable<Member[]>): Trial => {
    for (const line of lines) {
      const trial = search.try(line);
      if (!trial) break;
      if (beats(trial, best)) best = trial;
    }
    return best;
  };
  for (let start = bestOf([sturdyFirst(units)]); bestOf(oneMoveFrom(start.line)) !== start; ) start = best;
  const { line } = bestOf(everyOrder(best.line));

  const odds = oddsOf(search.with(line));
  return { side, line: line.map(({ type }) => type), odds, before: oddsOf(prospect), ...search.coverage };
}

function* oneMoveFrom(line: Member[]): Generator<Member[]> {
  for (const [from, unit] of line.entries()) {
    if (line[from - 1]?.type === unit.type) continue;
    const others = line.toSpliced(from, 1);
    for (let to = 0; to < line.length; to += 1) yield others.toSpliced(to, 0, unit);
  }
}

/** Units of one kind are alike, so each order comes once. */
function* everyOrder(units: Member[]): Generator<Member[]> {
  if (units.length === 0) yield [];
  for (const [place, unit] of units.entries()) {
    if (units.findIndex(({ type }) => type === unit.type) < place) continue;
    for (const rest of everyOrder(units.toSpliced(place, 1))) yield [unit, ...rest];
  }
}
