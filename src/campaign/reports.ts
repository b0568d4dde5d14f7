import { isAddressedTo, type Told } from '../engine/notice.ts';
import { REFEREE, type Viewer } from '../engine/people.ts';
import { selectHeader, selectTurnings } from '../store/headers.ts';
import { type NoticeFilter, type StoredNotice, selectNotices } from '../store/notices.ts';
import type { Report, ReportSummary, TopicNotice } from './answers.ts';
import type { Journal } from './journal.ts';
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

export async function listReports(journal: Journal): Promise<ReportSummary[]> {
  const { published, soFar } = await spansOf(journal, (await journal.head()).sequence);
  return [...published, soFar].map(({ summary }) => summary);
}

export async function readReport(journal: Journal, viewer: Viewer, choice?: ReportChoice): Promise<Report> {
  const { summary, after, through } = chosen(await spansOf(journal, (await journal.headFor(viewer)).sequence), choice);
  const told = await standingNotices(journal, viewer, { after, through });
  const notices = told.filter(({ audience }) => isAddressedTo(viewer, audience)).map(({ notice }) => notice);
  return { ...summary, notices };
}

export async function readTopic(journal: Journal, viewer: Viewer, topic: string): Promise<TopicNotice[]> {
  const { sequence: last } = await journal.headFor(viewer);
  const { published, soFar } = await spansOf(journal, last);
  const told = await standingNotices(journal, viewer, { topic, through: last });
  return told.map(({ sequence, notice }) => ({
    report: (published.find(({ through }) => sequence <= through) ?? soFar).summary,
    notice,
  }));
}

/** What the next report already holds, for every audience. */
export async function toldSoFar(journal: Journal, sequence: number): Promise<Told[]> {
  return toldInSpan(journal, REFEREE, (await spansOf(journal, sequence)).soFar);
}

export async function toldIn(journal: Journal, viewer: Viewer, choices: readonly ReportChoice[]): Promise<Told[][]> {
  const spans = await spansOf(journal, (await journal.headFor(viewer)).sequence);
  const wanted = choices.map((choice) => chosen(spans, choice));
  return Promise.all(wanted.map((span) => toldInSpan(journal, viewer, span)));
}

async function toldInSpan(journal: Journal, viewer: Viewer, { after, through }: Span): Promise<Told[]> {
  const told = await standingNotices(journal, viewer, { after, through });
  return told.map(({ audience, notice }) => ({ audience, notice }));
}

async function standingNotices({ db, id }: Journal, viewer: Viewer, filter: NoticeFilter): Promise<StoredNotice[]> {
  return (await selectNotices(db, id, viewer, filter)).filter(({ undoneBy }) => undoneBy === null);
}

async function spansOf({ db, id }: Journal, last: number): Promise<Spans> {
  const cuts = (await selectTurnings(db, id)).filter(
    ({ sequence, left, stage }) => sequence <= last && left?.title !== stage.title,
  );
  const published = cuts.map(({ sequence, stage, at }, index) => ({
    summary: { index: index + 1, stage: stage.number, title: stage.title, publishedAt: at },
    after: cuts[index - 1]?.sequence ?? 0,
    through: sequence,
  }));
  const { stage } = await selectHeader(db, id, last);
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
