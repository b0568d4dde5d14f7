import type { Notice } from '../../../engine/notice.ts';
import type { SeatId } from '../../../engine/people.ts';
import { counted } from '../../../language/text.ts';
import { type BattleRecord, type GazetteRecord, ROLES } from '../../../rulesets/blood-horizon/client.ts';

const MAX_HEADLINES = 3;

export interface Digest {
  failures: string[];
  /** The seat's own battles and trades, and its private news. */
  own: string[];
  headlines: string[];
}

/** What a player needs from some reports, oldest first, before giving the next orders. */
export function digestOf(reports: { notices: Notice[]; public: Notice[] }[], seat: SeatId): Digest {
  const told = reports.flatMap(({ notices }) => notices);
  const published = reports.toReversed().flatMap((report) => report.public);
  const battles = published.flatMap(({ topic, title, data }) =>
    topic === 'battle' ? describeOwnBattle(title ?? '', data as BattleRecord, seat) : [],
  );
  // The other orders were answered as they were given, but a trade waits for its partner.
  const trades = textsOn('orders', told).filter((text) => text.startsWith('trade '));
  const headlines = published
    .flatMap(({ topic, data }) => (topic === 'news' ? ((data as GazetteRecord | undefined)?.items ?? []) : []))
    .sort((a, b) => Number(b.seats.includes(seat)) - Number(a.seats.includes(seat)))
    .flatMap(({ headline }) => headline ?? []);
  return {
    failures: textsOn('failures', told),
    own: [...battles, ...trades, ...textsOn('news', told)],
    headlines: headlines.slice(0, MAX_HEADLINES),
  };
}

function describeOwnBattle(title: string, battle: BattleRecord, seat: SeatId): string[] {
  const role = ROLES.find((side) => battle[side].seats?.includes(seat));
  if (!role) return [];
  const result = battle.verdict?.result ?? battle.result;
  const verdict = result === 'draw' ? 'a draw' : result === role ? 'you win' : 'you lose';
  const dead = battle[role].line.filter(({ left }) => left === 0).length;
  return [`${title}: ${verdict}${dead > 0 ? `, and your side loses ${counted(dead, 'unit')}` : ''}.`];
}

function textsOn(topic: string, notices: Notice[]): string[] {
  const blocks = notices.filter((notice) => notice.topic === topic).flatMap((notice) => notice.blocks);
  const texts = blocks.flatMap((block) =>
    block.type === 'list' ? block.items : block.type === 'line' ? [block.text] : [],
  );
  return [...new Set(texts)];
}
