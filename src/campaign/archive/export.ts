import { setImmediate as letOthersRun } from 'node:timers/promises';
import type { Entry } from '../../store/entry.ts';
import { selectEntries } from '../../store/journal.ts';
import type { Journal } from '../journal.ts';
import { FORMAT, type Label, writePart } from './format.ts';
import { SECTIONS } from './sections.ts';

/** JSON with one entry a line, so that two exports can be compared. It shows the campaign as it stood at the first piece. */
export async function* writeArchive(journal: Journal): AsyncGenerator<string> {
  const { db, id, record } = journal;
  const { sequence: last } = await journal.head();
  const { name, rules, createdAt } = record;
  const label: Label = { muster: 'campaign', format: FORMAT, name, rules, createdAt };

  yield `${JSON.stringify(label).slice(0, -1)},"entries":[`;
  for await (const entry of selectEntries(db, id, last)) {
    yield `${entry.sequence > 1 ? ',' : ''}\n${writeEntry(entry)}`;
    await letOthersRun();
  }
  for (const [key, section] of SECTIONS) {
    // An empty section is left out.
    let before = `\n],"${key}":[`;
    for await (const item of section.items(db, id)) {
      yield `${before}\n${JSON.stringify(item)}`;
      before = ',';
    }
  }
  // If the campaign was deleted meanwhile, this throws, and the file is left without its end.
  await journal.head();
  yield '\n]}\n';
}

function writeEntry({ told, patch, snapshot, ...header }: Entry): string {
  const parts = `"told":${writePart(told)},"patch":${writePart(patch)},"snapshot":${writePart(snapshot)}`;
  return `${JSON.stringify(header).slice(0, -1)},${parts}}`;
}
