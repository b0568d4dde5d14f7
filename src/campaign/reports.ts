import { isAddressedTo, type Told } from '../engine/notice.ts';
import { REFEREE, type Viewer } from '../engine/people.ts';
import { selectDeed, selectTurnings } from '../store/deeds.ts';
import { type NoticeFilter, type StoredNotice, selectNotices } from '../store/notices.ts';
import type { Report, ReportSummary, TopicNotice } from './answers.ts';
import type { Book } from './book.ts';
import { NotFound } from './refusals.ts';
import type { ReportChoice } from './requests.ts';

/** A report, and the entries that it covers. */
interface Span {
  summary: ReportSummary;
  after: number;
  through: number;
}

interface Spans {
  published: Span[];
  /** It is there even when empty, so that its presence gives away no secret. */
  soFar: Span;
}

export async function listReports(book: Book): Promise<ReportSummary[]> {
  const { published, soFar } = await spansOf(book, (await book.head()).sequence);
  return [...published, soFar].map(({ summary }) => summary);
}

export async function readReport(book: Book, viewer: Viewer, choice?: ReportChoice): Promise<Report> {
  const { summary, after, through } = chosen(await spansOf(book, (await book.headFor(viewer)).sequence), choice);
  const told = await standingNotices(book, viewer, { after, through });
  const notices = told.filter(({ audience }) => isAddressedTo(viewer, audience)).map(({ notice }) => notice);
  return { ...summary, notices };
}

export async function readTopic(book: Book, viewer: Viewer, topic: string): Promise<TopicNotice[]> {
  const { sequence: last } = await book.headFor(viewer);
  const { published, soFar } = await spansOf(book, last);
  const told = await standingNotices(book, viewer, { topic, through: last });
  return told.map(({ sequence, notice }) => ({
    report: (published.find(({ through }) => sequence <= through) ?? soFar).summary,
    notice,
  }));
}

/** What the next report already holds, for every audience. */
export async function toldSoFar(book: Book, sequence: number): Promise<Told[]> {
  return toldInSpan(book, REFEREE, (await spansOf(book, sequence)).soFar);
}

export async function toldIn(book: Book, viewer: Viewer, choices: readonly ReportChoice[]): Promise<Told[][]> {
  const spans = await spansOf(book, (await book.headFor(viewer)).sequence);
  const wanted = choices.map((choice) => chosen(spans, choice));
  return Promise.all(wanted.map((span) => toldInSpan(book, viewer, span)));
}

async function toldInSpan(book: Book, viewer: Viewer, { after, through }: Span): Promise<Told[]> {
  const told = await standingNotices(book, viewer, { after, through });
  return told.map(({ audience, notice }) => ({ audience, notice }));
}

async function standingNotices({ db, id }: Book, viewer: Viewer, filter: NoticeFilter): Promise<StoredNotice[]> {
  return (await selectNotices(db, id, viewer, filter)).filter(({ undoneBy }) => undoneBy === null);
}

async function spansOf({ db, id }: Book, last: number): Promise<Spans> {
  const cuts = (await selectTurnings(db, id)).filter(
    ({ sequence, left, stage }) => sequence <= last && left?.title !== stage.title,
  );
  const published = cuts.map(({ sequence, stage, at }, index) => ({
    summary: { index: index + 1, stage: stage.number, title: stage.title, publishedAt: at },
    after: cuts[index - 1]?.sequence ?? 0,
    through: sequence,
  }));
  const { stage } = await selectDeed(db, id, last);
  const summary = { index: cuts.length + 1, stage: stage.number, title: `${stage.title}, so far`, publishedAt: null };
  return { published, soFar: { summary, after: cuts.at(-1)?.sequence ?? 0, through: last } };
}

function chosen({ published, soFar }: Spans, choice: ReportChoice | undefined): Span {
  if (!choice) return published.at(-1) ?? soFar;
  const span =
    'index' in choice
      ? [...published, soFar][choice.index - 1]
      : [soFar, ...published].findLast(({ summary }) => summary.stage === choice.stage);
  if (!span)
    throw new NotFound(`There is no such report. The latest is "${(published.at(-1) ?? soFar).summary.title}".`);
  return span;
}
