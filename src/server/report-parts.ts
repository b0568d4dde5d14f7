import type { Campaign, ReportSummary } from '../campaign/index.ts';
import type { Notice } from '../engine/notice.ts';
import { SPECTATOR, type Viewer } from '../engine/people.ts';
import { ledgersToCsv } from '../publish/csv.ts';
import { inReadingOrder } from '../publish/layout.ts';
import { everyone, nameOf, type Who, whoOf } from './links.ts';

/** What one report says to one audience. */
export interface Part {
  for: Who;
  name: string;
  /** What it is headed, in a post. */
  title: string;
  notices: Notice[];
}

/** The public part first. A player also gets their own, and the referee everyone's. Empty parts are left out. */
export async function partsOf(campaign: Campaign, viewer: Viewer, { index, title }: ReportSummary): Promise<Part[]> {
  const seats = await campaign.seats();
  const readers = everyone(seats).filter(
    (reader) => viewer.role === 'referee' || reader === SPECTATOR || whoOf(reader) === whoOf(viewer),
  );
  const parts = readers.map(async (reader) => {
    const name = reader === SPECTATOR ? 'Public' : nameOf(reader, seats);
    const { notices } = await campaign.report(reader, { index });
    return { for: whoOf(reader), name, title: reader === SPECTATOR ? title : `${title}: ${name}`, notices };
  });
  return (await Promise.all(parts)).filter(({ notices }) => notices.length > 0);
}

/** Each section names its report and reader, since one file holds many of each. */
export async function ledgerOf(campaign: Campaign, viewer: Viewer, reports: ReportSummary[]): Promise<string> {
  const notices: Notice[] = [];
  for (const report of reports) {
    for (const part of await partsOf(campaign, viewer, report)) {
      for (const { topic, title = topic, blocks } of inReadingOrder(part.notices)) {
        notices.push({ topic, title: `${part.title}: ${title}`, blocks });
      }
    }
  }
  return ledgersToCsv(notices);
}
