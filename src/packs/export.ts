import { Document, isScalar, visit } from 'yaml';
import type { PackFormat } from '../engine/house-rules.ts';
import { difference } from './difference.ts';
import { shapeOf } from './format.ts';
import type { Fields } from './shape.ts';

/** The depth of an entry's fields: a section, an entry and a field, each a pair within a map, below the document. */
const FIELD_DEPTH = 7;

/** All that sets these tables apart from the game's own, as a pack that another campaign can take. */
export function writePack(format: PackFormat, tables: object, title: string): string {
  const changes = difference(shapeOf(format), format.standard() as Fields, tables as Fields);
  const document = new Document({ rules: format.rules, title, ...changes }, { aliasDuplicateObjects: false });
  visit(document, {
    Seq(_, list) {
      list.flow = list.items.every(isScalar);
    },
    Map(_, map, path) {
      map.flow = path.length >= FIELD_DEPTH && map.items.every(({ value }) => isScalar(value));
    },
  });
  return document.toString({ lineWidth: 120 });
}
