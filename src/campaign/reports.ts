import { setImmediate as nextTurn } from 'node:timers/promises';
import { isAddressedTo, type Told } from '../engine/notice.ts';
import { REFEREE, type Viewer } from '../engine/people.ts';
import { selectHeader, selectTurnings } from '../store/headers.ts';
import { countNotices, selectNotices, selectTopicBackwards } from '../store/notices.ts';
import type { Report, ReportSummary, TopicCount, TopicNotice } from './answers.ts';
import type { Journal } from './journal.ts';
import { NotFound } from './refusals.ts';
import type { Page, ReportChoice } from './requests.ts';

const MAX_TOPIC_REPORTS = 100;

/** A page of a topic takes in no further report once it is this long. */
const MAX_TOPIC_BYTES = 512 * 1024;

export interface ToldOptions {
  /** Leaves out the topics in which no notice holds a ledger. */
  ledgersOnly?: boolean;
}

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
  const span = chosen(await spansOf(journal, (await journal.headFor(viewer)).sequence), choice);
  const told = await toldInSpan(journal, viewer, span);
  const notices = told.filter(({ audience }) => isAddressedTo(viewer, audience)).map(({ notice }) => notice);
  return { ...span.summary, notices };
}

/** `before` is a report's index, and `limit` counts the reports that hold any of the viewer's notices. */
export async function readTopic(journal: Journal, viewer: Viewer, topic: string, page: Page): Promise<TopicNotice[]> {
  const spans = await spansOf(journal, (await journal.headFor(viewer)).sequence);
  const { after: end = spans.soFar.through } = [...spans.published, spans.soFar][(page.before ?? Infinity) - 1] ?? {};
  const filter = { topic, after: 0, through: end, standing: true };
  const newestFirst: TopicNotice[] = [];
  let reportsLeft = Math.max(1, Math.min(page.limit ?? Infinity, MAX_TOPIC_REPORTS));
  let bytesLeft = MAX_TOPIC_BYTES;
  for await (const { sequence, notice, size } of selectTopicBackwards(journal.db, journal.id, viewer, filter)) {
    const report = spanHolding(spans, sequence).summary;
    const oldest = newestFirst.at(-1);
    if (oldest && oldest.report !== report && (--reportsLeft === 0 || bytesLeft <= 0)) {
      oldest.hasEarlier = true;
      break;
    }
    newestFirst.push({ report, notice });
    bytesLeft -= size;
  }
  return newestFirst.reverse();
}

export async function indexTopic(journal: Journal, viewer: Viewer, topic: string): Promise<TopicCount[]> {
  const spans = await spansOf(journal, (await journal.headFor(viewer)).sequence);
  const filter = { topic, after: 0, through: spans.soFar.through, standing: true };
  const counts = new Map<number, number>();
  for await (const { sequence, count } of countNotices(journal.db, journal.id, viewer, filter)) {
    const { index } = spanHolding(spans, sequence).summary;
    if (count > 0) counts.set(index, (counts.get(index) ?? 0) + count);
  }
  return [...counts].map(([report, count]) => ({ report, count })).reverse();
}

/** What the next report already holds, for every audience. */
export async function toldSoFar(journal: Journal, sequence: number): Promise<Told[]> {
  return toldInSpan(journal, REFEREE, (await spansOf(journal, sequence)).soFar);
}

export async function* toldIn(
  journal: Journal,
  viewer: Viewer,
  choices: readonly ReportChoice[],
  options: ToldOptions,
): AsyncGenerator<Told[]> {
  const spans = await spansOf(journal, (await journal.headFor(viewer)).sequence);
  for (const choice of choices) {
    yield await toldInSpan(journal, viewer, chosen(spans, choice), options);
    await nextTurn();
  }
}

async function toldInSpan({ db, id }: Journal, viewer: Viewer, span: Span, options: ToldOptions = {}): Promise<Told[]> {
  const { after, through } = span;
  const told = await selectNotices(db, id, viewer, { ...options, after, through, standing: true });
  return told.map(({ audience, notice }) => ({ audience, notice }));
}

function spanHolding({ published, soFar }: Spans, sequence: number): Span {
  return published.find(({ through }) => sequence <= through) ?? soFar;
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
