export const DIE = 6;

export interface Placed<Entrant> {
  entrant: Entrant;
  /** Empty where there was nobody to roll against. */
  rolls: number[];
}

/** Puts entrants in order, the highest roll first. Those who tie roll again among themselves. */
export function rollOff<Entrant>(entrants: Entrant[], roll: (entrant: Entrant) => number): Placed<Entrant>[] {
  function settle(tied: Placed<Entrant>[]): Placed<Entrant>[] {
    if (tied.length < 2) return tied;
    const rolled = tied.map(({ entrant, rolls }) => ({ entrant, die: roll(entrant), rolls }));
    const faces = [...new Set(rolled.map(({ die }) => die))].sort((a, b) => b - a);
    return faces.flatMap((face) =>
      settle(
        rolled.filter(({ die }) => die === face).map(({ entrant, rolls }) => ({ entrant, rolls: [...rolls, face] })),
      ),
    );
  }
  return settle(entrants.map((entrant) => ({ entrant, rolls: [] })));
}
