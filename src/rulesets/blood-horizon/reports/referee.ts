import { grid, line, list, listed } from '../../../engine/blocks.ts';
import type { Notice } from '../../../engine/notice.ts';
import type { SeatId } from '../../../engine/people.ts';
import { joinWords } from '../../../language/text.ts';
import { writeResources, writeUnits } from '../basics/amounts.ts';
import { isStruckBy, type NamedLine, namedLines, type OrderSheet, type SheetLine } from '../basics/order-sheet.ts';
import { nameAt, playing } from '../basics/warlords.ts';
import type { Amounts } from '../content/values.ts';
import { eventTitle } from '../events/course.ts';
import { favourOf } from '../faith/favour.ts';
import { unrestIn } from '../loyalty/unrest.ts';
import { countUnits } from '../realm/army.ts';
import { describeTerms } from '../rulings/precedents.ts';
import type { Question, World } from '../state.ts';
import type { Proceedings } from '../turn/turn.ts';
import { describeEntry, hasFailed, unaccepted } from './answers.ts';
import { secretTreaties } from './treaties.ts';

type Recorded = 'post' | 'line' | 'text' | 'amended' | 'reading' | 'verdict' | 'answer' | 'warnings' | 'spent';

/** The data of a `dockets` notice: every order of the step, for the referee who may yet overrule one. */
export interface DocketsRecord {
  dockets: {
    seat: SeatId;
    name: string;
    filed: boolean;
    entries: (Pick<SheetLine, Recorded> & Omit<NamedLine, 'entry'>)[];
  }[];
}

/** The data of a `books` notice. */
export interface BooksRecord {
  turn: number;
  books: { seat: SeatId; name: string; stock: Amounts; income: Amounts | null }[];
}

export function refereeReport(world: World, proceedings: Proceedings): Notice[] {
  const { sheets } = proceedings;
  return [
    ...unanswered(world),
    ...precedents(world),
    ...listed('failures', 'Orders that failed', sheets.flatMap(failures)),
    ...listed('proposals', 'Proposals that were not accepted', sheets.flatMap(proposals)),
    ...listed('vetoes', 'Vetoes that matched no order', sheets.flatMap(idleVetoes)),
    ...(sheets.length > 0 ? [docketsNotice(world, sheets)] : []),
    ...secretTreaties(world),
    ...listed('raiders', 'Who is raiding', raiders(world)),
    ...events(world),
    booksNotice(world, proceedings),
    ...listed('loyalty', 'Favour and unrest', loyalties(world)),
  ];
}

function failures({ warlord, entries }: OrderSheet): string[] {
  return entries.filter(hasFailed).map(({ text, answer }) => `${warlord.name}: "${text}": ${answer}`);
}

function proposals({ warlord, entries }: OrderSheet): string[] {
  return unaccepted(entries).map((text) => `${warlord.name}: ${text}`);
}

function idleVetoes({ warlord, filing, entries }: OrderSheet): string[] {
  return (filing?.vetoes ?? [])
    .filter((veto) => !namedLines(entries).some((named) => isStruckBy(veto, named)))
    .map(({ order }) => `${warlord.name}: ${order}`);
}

function docketsNotice({ pack }: World, sheets: OrderSheet[]): Notice {
  const filed = ({ filing }: OrderSheet): boolean => (filing?.posts.length ?? 0) > 0;
  const silent = sheets.filter((sheet) => !filed(sheet)).map(({ warlord }) => warlord.name);
  const done = sheets.flatMap(({ warlord, entries }) =>
    entries.filter(({ verdict }) => verdict === 'ok').map((entry) => `${warlord.name}: ${describeEntry(pack, entry)}`),
  );
  const data: DocketsRecord = {
    dockets: sheets.map((sheet) => ({
      seat: sheet.warlord.seat,
      name: sheet.warlord.name,
      filed: filed(sheet),
      entries: namedLines(sheet.entries).map(({ entry, order, occurrence }) => {
        const { post, line, text, amended, reading, verdict, answer, warnings, spent } = entry;
        return { post, line, text, amended, reading, verdict, answer, warnings, spent, order, occurrence };
      }),
    })),
  };
  const blocks = [
    ...(done.length > 0 ? [list(done)] : []),
    ...(silent.length > 0 ? [line(`Nothing was filed by ${joinWords(silent)}.`, 'aside')] : []),
  ];
  return { topic: 'dockets', title: 'Orders carried out', blocks, data };
}

function raiders(world: World): string[] {
  return world.conflicts
    .filter(({ kind }) => kind === 'raid')
    .map(({ attacker, target }) => `${nameAt(world, attacker.leader)} is behind the raid on ${target}.`);
}

function loyalties(world: World): string[] {
  return playing(world).flatMap((warlord) => {
    const troubled = warlord.provinces.filter((province) => unrestIn(province) > 0);
    const facts = [
      ...(favourOf(warlord) === 0 ? [] : [`favour ${favourOf(warlord)}`]),
      ...troubled.map((province) => `unrest ${unrestIn(province)} in ${province.id}`),
    ];
    return facts.length > 0 ? [`${warlord.name}: ${facts.join(', ')}.`] : [];
  });
}

function booksNotice(world: World, { incomes }: Proceedings): Notice {
  const { pack } = world;
  const tracks = Object.keys(pack.tracks);
  const rows = playing(world).map(({ name, stock, units, points }) => [
    name,
    writeResources(pack, stock),
    writeUnits(pack, countUnits(units)),
    ...tracks.map((track) => points[track] ?? 0),
  ]);
  const data: BooksRecord = {
    turn: world.turn,
    books: playing(world).map(({ seat, name, stock }) => ({ seat, name, stock, income: incomes.get(seat) ?? null })),
  };
  return { topic: 'books', title: 'The books', blocks: [grid(['Warlord', 'Stock', 'Units', ...tracks], rows)], data };
}

export function unanswered(world: World): Notice[] {
  const items = describeQuestions(world, world.questions);
  return listed('questions', 'Waiting for your ruling', items).map((notice) => ({ ...notice, pin: 'first' }));
}

/** They are numbered as the `answer` command numbers them. */
export function describeQuestions(world: World, questions: Question[]): string[] {
  const counts = new Map<string, number>();
  return questions.map(({ seat, turn, text, asked }) => {
    const name = nameAt(world, seat);
    counts.set(seat, (counts.get(seat) ?? 0) + 1);
    return `${asked ? `${name} asks: ${text}` : text} (${name} question ${counts.get(seat)}, from turn ${turn})`;
  });
}

/** Listed only while there is a question that one might settle. */
export function precedents({ pack, questions, precedents }: World): Notice[] {
  const items = precedents.map(
    ({ question, terms }, index) => `Precedent ${index + 1}, on "${question}": ${describeTerms(pack, terms)}`,
  );
  return questions.length > 0 ? listed('precedents', 'Your precedents', items) : [];
}

export function events({ warlords }: World): Notice[] {
  const items = warlords.flatMap(({ name, events }) =>
    events.map(
      (event) =>
        `${name}: ${eventTitle(event)}, ${event.first === event.last ? `turn ${event.first}` : `turns ${event.first} to ${event.last}`}${event.known ? '' : ', as yet secret'}.`,
    ),
  );
  return listed('events', 'Events', items);
}
