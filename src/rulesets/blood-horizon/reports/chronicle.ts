import type { ChronicleRules } from '../../../engine/chronicle.ts';
import { GAZETTE_TOPIC, type GazetteRecord } from '../gazette/gazette.ts';
import { describeEnding } from '../standings/standings.ts';
import type { World } from '../state.ts';

export const CHRONICLE: ChronicleRules<World> = {
  topics: [GAZETTE_TOPIC, 'story', 'battle'],
  closingTopic: 'standings',
  ending: (world) => (world.phase === 'over' ? describeEnding(world) : null),
  headlinesIn({ topic, data }) {
    // News from before the gazette has no data.
    const items = topic === GAZETTE_TOPIC ? ((data as GazetteRecord | undefined)?.items ?? []) : [];
    return items.flatMap(({ headline, seats }) => (headline === null ? [] : [{ headline, seats }]));
  },
};
