import { inReadingOrder, type Notice } from '../../engine/notice.ts';
import { SPECTATOR } from '../../engine/people.ts';
import type { Faces } from '../../engine/profile.ts';
import type { Journal } from '../journal.ts';
import { mapFile } from '../maps/maps.ts';
import { listReports, toldIn } from '../reports.ts';
import { seatsIn } from '../seats.ts';
import { type Chapter, chroniclePage } from './page.ts';

/** The campaign's public story as one HTML file. It is made from what a spectator may read, so anyone may be given it. */
export async function writeChronicle(journal: Journal, faces: Faces): Promise<string> {
  const { ruleset, record } = journal;
  const rules = ruleset.chronicle;
  const { game } = await journal.head();
  const reports = await listReports(journal);
  const chapters: Chapter[] = [];
  let closing: Notice | undefined;
  let place = 0;
  for await (const told of toldIn(
    journal,
    SPECTATOR,
    reports.map(({ index }) => ({ index })),
    {},
  )) {
    const all = inReadingOrder(told.map(({ notice }) => notice));
    closing = all.findLast(({ topic }) => topic === rules?.closingTopic) ?? closing;
    const notices = all.filter(({ topic, blocks }) => blocks.length > 0 && (rules?.topics.includes(topic) ?? true));
    const title = reports[place++]?.title ?? '';
    const sections = notices.map((notice) => ({
      title: notice.title,
      blocks: notice.blocks,
      headlines: rules?.headlinesIn(notice) ?? [],
    }));
    if (sections.length > 0) chapters.push({ title, sections });
  }

  const known = ruleset.known(game.state, SPECTATOR);
  const seats = seatsIn(ruleset, game).filter(({ status }) => status !== 'open');
  const picture = seats.length > 0 ? ruleset.chat?.map?.present(ruleset.view(game.state, SPECTATOR)) : undefined;
  return chroniclePage({
    name: record.name,
    game: ruleset.title,
    ending: rules?.ending(known) ?? `The story so far, as it stands at ${ruleset.stage(known).title}.`,
    map: picture && (await mapFile(journal, picture, 'svg')).toString(),
    seats,
    faces,
    chapters,
    closing,
  });
}
