import type { Campaign, ReportSummary } from '../campaign/index.ts';
import { inReadingOrder, isAddressedTo, type Notice } from '../engine/notice.ts';
import { SPECTATOR, type Viewer } from '../engine/people.ts';
import { ledgersToCsv } from '../publish/csv.ts';
import { everyone, nameOf, type Who, whoOf } from './links.ts';

/** What one report says to one audience. */
export interface Part {
  for: Who;
  name: string;
  /** What it is headed, in a post. */
  title: string;
  notices: Notice[];
}

/** Each report's public part first. A player also gets their own, and the referee everyone's. None is empty. */
export async function partsOf(campaign: Campaign, viewer: Viewer, reports: ReportSummary[]): Promise<Part[]> {
  const [seats, toldIn] = await Promise.all([campaign.seats(), campaign.toldIn(viewer, reports)]);
  const readers = everyone(seats).filter(
    (reader) => viewer.role === 'referee' || reader === SPECTATOR || whoOf(reader) === whoOf(viewer),
  );
  const parts = reports.flatMap(({ title }, index) =>
    readers.map((reader): Part => {
      const name = reader === SPECTATOR ? 'Public' : nameOf(reader, seats);
      const told = toldIn[index]?.filter(({ audience }) => isAddressedTo(reader, audience)) ?? [];
      const notices = told.map(({ notice }) => notice);
      return { for: whoOf(reader), name, title: reader === SPECTATOR ? title : `${title}: ${name}`, notices };
    }),
  );
  return parts.filter(({ notices }) => notices.length > 0);
}

/** Each section names its report and reader, since one file holds many of each. */
export function ledgerOf(parts: Part[]): string {
  const sections = parts.flatMap((part) =>
    inReadingOrder(part.notices).map(({ topic, title = topic, blocks }) => ({
      topic,
      title: `${part.title}: ${title}`,
      blocks,
    })),
  );
  return ledgersToCsv(sections);
}
