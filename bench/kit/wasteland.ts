export const WARLORDS = ['Ash', 'Brand', 'Cinder', 'Dross', 'Ember', 'Flint', 'Grit', 'Haze'];

const TURNS = 20;

/** The script of an 8-player game in mid-course: every warlord has five provinces and a stock. */
export function midGame(): string {
  const each = (lines: (name: string) => string[]): string[] => WARLORDS.flatMap(lines);
  return [
    'rules blood-horizon',
    ...each((name) => [`referee: add warlord ${name}, Buzzards, Builder, Scorched Hills`]),
    'referee: start',
    ...each((name) => Array(4).fill(`referee: give ${name} province Scablands`)),
    ...WARLORDS.map((_, index) => `referee: place Barracks in P${index + 1}`),
    ...Array(TURNS).fill('referee: resolve'),
    ...each((name) => [`referee: set ${name} stock 60 Supplies, 40 Scrap, 9 Water`]),
  ].join('\n');
}

/** Five orders that the rules accept from the warlord at this place. They differ from one write to the next. */
export function fiveOrders(place: number, write: number): string {
  return [
    `build Scavenger Camp in P${place + 1}`,
    `build Forge in P${place + 1}`,
    'train 1 Warriors',
    `train ${1 + (write % 3)} Militia`,
    `give ${WARLORDS.at(place - 1)} ${1 + (write % 5)} Supplies`,
  ].join('\n');
}
