import { z } from 'zod';
import { counted, joinWords } from '../../../language/text.ts';
import { designSchema, type Experiment } from './experiment.ts';
import type { Count, Tally } from './tally.ts';

/** `wins` are ranked best first, `uses` and `choices` rarest first, and the rest stand in the order of their names. */
export type TopicKind = 'wins' | 'seats' | 'events' | 'uses' | 'choices';

const WINS = 'The share of such warlords who win.';
const USES = 'The share of warlords who ever pay for one.';

/** What the lab counts, in the order that it reports. */
const TOPICS = {
  traits: { kind: 'wins', title: 'Win rate by trait', lead: WINS },
  pairs: { kind: 'wins', title: 'Win rate by trait pair', lead: WINS },
  homes: { kind: 'wins', title: 'Win rate by home terrain', lead: WINS },
  seats: { kind: 'seats', title: 'Win rate by seat', lead: WINS },
  players: { kind: 'wins', title: 'Win rate by player', lead: WINS },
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
  'late game': { kind: 'events', title: 'The late game', lead: 'A hidden tier is one that the game leaves open.' },
  buildings: { kind: 'uses', title: 'Buildings', lead: USES },
  units: { kind: 'uses', title: 'Units', lead: USES },
  policies: { kind: 'uses', title: 'Policies', lead: USES },
  winners: { kind: 'choices', title: 'What winners buy', lead: 'The share of winners who ever pay for one.' },
} as const satisfies Record<string, { kind: TopicKind; title: string; lead: string }>;

export type Topic = keyof typeof TOPICS;

export const CAVEAT =
  'These results describe how these computer warlords play, not how people do. They strike only plain bargains and never bluff, and they see no value in what the rules leave to the referee.';

/** For 95% confidence. */
const Z = 1.96;
/** Something that fewer warlords than this ever buy is not worth having. */
const HARDLY_EVER = 0.01;

const rateSchema = z.object({
  hits: z.int(),
  trials: z.int(),
  rate: z.number(),
  /** The 95% confidence interval. */
  low: z.number(),
  high: z.number(),
  /** The first game in which it happened. */
  example: z.int().nullable(),
});
export type Rate = z.infer<typeof rateSchema>;

/** Every list of figures in it has one entry for each variant. */
export const findingsSchema = z.object({
  design: designSchema,
  variants: z.array(z.string()),
  caveat: z.string(),
  sections: z.array(
    z.object({
      topic: z.string(),
      title: z.string(),
      lead: z.string(),
      /** The win rate that every row would have in a fair game. */
      fair: z.number().nullable(),
      rows: z.array(z.object({ label: z.string(), rates: z.array(rateSchema.nullable()) })),
    }),
  ),
  /** The mean warlord's figure as each turn opens. */
  curves: z.array(z.object({ figure: z.string(), lines: z.array(z.array(z.number())) })),
  neverWorthIt: z.array(z.array(z.string())),
});
export type Findings = z.infer<typeof findingsSchema>;
export type Section = Findings['sections'][number];
type Row = Section['rows'][number];

export function findingsOf({ variants, ...design }: Experiment, tallies: Tally[]): Findings {
  const topics = Object.keys(TOPICS) as Topic[];
  const figures = namesIn(tallies.map(({ curves }) => curves));
  return {
    design,
    variants: variants.map(({ name }) => name),
    caveat: CAVEAT,
    sections: topics.map((topic) => sectionOf(topic, tallies, design.warlords)),
    curves: figures.map((figure) => ({ figure, lines: tallies.map((tally) => meansOf(tally, figure)) })),
    neverWorthIt: tallies.map(({ counts }) =>
      topics
        .filter((topic) => TOPICS[topic].kind === 'uses')
        .flatMap((topic) => Object.entries(counts[topic] ?? {}))
        .flatMap(([name, { hits, trials }]) => (hits / trials < HARDLY_EVER ? [name] : [])),
    ),
  };
}

/** Wilson's interval, which stays honest for rare things and small counts. */
export function rateOf({ hits, trials, first }: Count): Rate {
  const rate = hits / trials;
  const weight = (Z * Z) / trials;
  const centre = (rate + weight / 2) / (1 + weight);
  const margin = (Z * Math.sqrt((rate * (1 - rate) + weight / 4) / trials)) / (1 + weight);
  return { hits, trials, rate, low: Math.max(0, centre - margin), high: Math.min(1, centre + margin), example: first };
}

export function percent(share: number): string {
  return `${(share * 100).toFixed(1)}%`;
}

/** "16.2% (14.0–18.7)" */
export function writeRate(rate: Rate | null): string {
  if (!rate) return 'no cases';
  const [low, high] = [rate.low, rate.high].map((share) => (share * 100).toFixed(1));
  return `${percent(rate.rate)} (${low}–${high})`;
}

export function writeDesign({ design: { games, warlords, turns, seed, players }, variants }: Findings): string {
  const each = variants.length > 1 ? ' each, on the same seeds' : '';
  return (
    `${counted(games, 'game')} of ${joinWords(variants)}${each}: ${warlords} warlords (${players.join(', ')}), ` +
    `${counted(turns, 'turn')}, seed “${seed}”. Ranges are 95% confidence intervals.`
  );
}

export function writeNeverWorthIt({ variants, neverWorthIt }: Findings): string[] {
  return neverWorthIt.map((names, index) => `${variants[index]}: ${joinWords(names) || 'everything finds a use'}.`);
}

export const NEVER_WORTH_IT = {
  title: 'Never worth it',
  lead: `Fewer than ${HARDLY_EVER * 100}% of warlords ever pay for these, because they are poor value or out of reach.`,
};

export const GROWTH = { title: 'Growth', lead: 'The average warlord, as each turn opens.' };

function sectionOf(topic: Topic, tallies: Tally[], warlords: number): Section {
  const { kind, title, lead } = TOPICS[topic];
  const counts = tallies.map((tally) => tally.counts[topic] ?? {});
  const rows = namesIn(counts).map((label) => ({
    label,
    rates: counts.map((each) => (each[label] ? rateOf(each[label]) : null)),
  }));
  const fair = kind === 'wins' || kind === 'seats' ? 1 / warlords : null;
  return { topic, title, lead, fair, rows: rows.sort((a, b) => rank(kind, a) - rank(kind, b)) };
}

function rank(kind: TopicKind, { rates }: Row): number {
  const rate = rates.find((each) => each !== null)?.rate ?? 0;
  return { wins: -rate, uses: rate, choices: rate, seats: 0, events: 0 }[kind];
}

/** Sorted, because the order in which a tally met them depends on which worker finished first. */
function namesIn(records: object[]): string[] {
  const names = new Set(records.flatMap((record) => Object.keys(record)));
  return [...names].sort((a, b) => a.localeCompare(b, 'en', { numeric: true }));
}

function meansOf({ curves }: Tally, figure: string): number[] {
  const { sums = [], warlords = [] } = curves[figure] ?? {};
  return sums.map((sum, index) => sum / (warlords[index] ?? 1));
}
