/** `wins` are ranked best first, `uses` rarest first, and the rest stand in the order of their names. */
export type TopicKind = 'wins' | 'seats' | 'events' | 'uses';

const WINS = 'The share of such warlords who win.';
const USES = 'The share of warlords who ever pay for one.';

/** What the lab counts, in the order that it reports. */
export const TOPICS = {
  traits: { kind: 'wins', title: 'Win rate by trait', lead: WINS },
  pairs: { kind: 'wins', title: 'Win rate by trait pair', lead: WINS },
  homes: { kind: 'wins', title: 'Win rate by home terrain', lead: WINS },
  seats: { kind: 'seats', title: 'Win rate by seat', lead: WINS },
  players: { kind: 'wins', title: 'Win rate by temperament', lead: WINS },
  'dead ends': {
    kind: 'events',
    title: 'Dead ends',
    lead: '“No way to get” means no income and no conversion that offers it, among the warlords still playing.',
  },
  rush: { kind: 'events', title: 'The early rush', lead: 'Whether an attack at the very start pays.' },
  fortresses: {
    kind: 'events',
    title: 'Fortresses and stalemate',
    lead: 'The computer attacks only when it likes its odds. “Could take” is a chance of one in ten or better.',
  },
  buildings: { kind: 'uses', title: 'Buildings', lead: USES },
  units: { kind: 'uses', title: 'Units', lead: USES },
  policies: { kind: 'uses', title: 'Policies', lead: USES },
} as const satisfies Record<string, { kind: TopicKind; title: string; lead: string }>;

export type Topic = keyof typeof TOPICS;
