import type { Campaign, ReportSummary } from '../campaign/index.ts';
import { inReadingOrder, isAddressedTo, type Notice, type Told } from '../engine/notice.ts';
import { type Seat, SPECTATOR, type Viewer } from '../engine/people.ts';
import { ledgerLines, ledgersToCsv } from '../publish/csv.ts';
import { everyone, nameOf, type Who, whoOf } from './links.ts';

/** What one report says to one audience. */
export interface Part {
  for: Who;
  name: string;
  /** What it is headed, in a post. */
  title: string;
  notices: Notice[];
}

/** The public part first. A player also gets their own, and the referee everyone's. None is empty. */
export async function partsOf(campaign: Campaign, viewer: Viewer, report: ReportSummary): Promise<Part[]> {
  const seats = await campaign.seats();
  const parts: Part[] = [];
  for await (const told of campaign.toldIn(viewer, [report])) parts.push(...sortIntoParts(told, report, viewer, seats));
  return parts;
}

/** CSV, a report at a time. Each section names its report and reader, since one file holds many of each. */
export async function* ledgerOf(campaign: Campaign, viewer: Viewer, reports: ReportSummary[]): AsyncGenerator<string> {
  const seats = await campaign.seats();
  yield ledgersToCsv([]);
  let next = 0;
  for await (const told of campaign.toldIn(viewer, reports, { ledgersOnly: true })) {
    const sections = sortIntoParts(told, reports[next++] as ReportSummary, viewer, seats).flatMap((part) =>
      inReadingOrder(part.notices).map(({ topic, title = topic, blocks }) => ({
        topic,
        title: `${part.title}: ${title}`,
        blocks,
      })),
    );
    yield ledgerLines(sections);
  }
}

function sortIntoParts(told: Told[], { title }: ReportSummary, viewer: Viewer, seats: Seat[]): Part[] {
  const readers = everyone(seats).filter(
    (reader) => viewer.role === 'referee' || reader === SPECTATOR || whoOf(reader) === whoOf(viewer),
  );
  const parts = readers.map((reader): Part => {
    const name = reader === SPECTATOR ? 'Public' : nameOf(reader, seats);
    const notices = told.filter(({ audience }) => isAddressedTo(reader, audience)).map(({ notice }) => notice);
    return { for: whoOf(reader), name, title: reader === SPECTATOR ? title : `${title}: ${name}`, notices };
  });
  return parts.filter(({ notices }) => notices.length > 0);
}
