import { setImmediate as letOthersRun } from 'node:timers/promises';
import type { Entry } from '../../store/entry.ts';
import { selectEntries } from '../../store/journal.ts';
import type { Journal } from '../journal.ts';
import { FORMAT, type Label, SIDE_TABLES, writePart } from './format.ts';

/** JSON with one entry a line, so that two exports can be compared. It shows the campaign as it stood at the first piece. */
export async function* writeArchive(journal: Journal): AsyncGenerator<string> {
  const { db, id, record } = journal;
  // Read before the head, so that no row speaks of an entry that the export lacks.
  const sides = await Promise.all(SIDE_TABLES.map(async ({ key, select }) => ({ key, rows: await select(db, id) })));
  const { sequence: last } = await journal.head();
  const { name, rules, createdAt } = record;
  const label: Label = { muster: 'campaign', format: FORMAT, name, rules, createdAt };

  yield `${JSON.stringify(label).slice(0, -1)},"entries":[`;
  for await (const entry of selectEntries(db, id, last)) {
    yield `${entry.sequence > 1 ? ',' : ''}\n${writeEntry(entry)}`;
    await letOthersRun();
  }
  // If the campaign was deleted meanwhile, this throws, and the file is left without its end.
  await journal.head();
  for (const { key, rows } of sides) {
    yield `\n],${JSON.stringify(key)}:[${rows.map((row) => `\n${JSON.stringify(row)}`).join(',')}`;
  }
  yield '\n]}\n';
}

function writeEntry({ told, patch, snapshot, ...header }: Entry): string {
  const parts = `"told":${writePart(told)},"patch":${writePart(patch)},"snapshot":${writePart(snapshot)}`;
  return `${JSON.stringify(header).slice(0, -1)},${parts}}`;
}
