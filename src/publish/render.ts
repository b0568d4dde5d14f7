import { type Format, MARKUPS } from './formats.ts';
import { layOut, type Publication, written } from './layout.ts';

/** The whole publication as one piece of text or markup. */
export function render(publication: Publication, format: Format = 'text'): string {
  return layOut(publication, MARKUPS[format], Number.POSITIVE_INFINITY)
    .map((passage, index) => (passage.spaced && index > 0 ? '\n' : '') + written(passage, passage.rows))
    .join('\n');
}
