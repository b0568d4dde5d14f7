import { type Document, parseDocument, visit } from 'yaml';
import { normalise } from '../../../language/text.ts';

const NOTHING = /^(?:[-–—]*|n\/?a|none|null)$/i;
const GROUPED = /^[1-9]\d{0,2}(?:([,' ])\d{3}(?:\1\d{3})*)(?:[.,]0{1,2})?$/;
/** Three zeros after a short number may be its thousands. */
const PLAIN = /^(?![+-]?[1-9]\d{0,2}[.,]000$)([+-]?\d+)(?:[.,]0+)?$/;
const SCIENTIFIC = /^[+-]?\d(?:[.,]\d+)?e[+-]?\d+$/i;
const MONTHS = ['jan', 'feb', 'mar', 'apr', 'may', 'jun', 'jul', 'aug'];

/** Blank, or one of the marks that people put for blank. */
export function isNothing(value: unknown): boolean {
  return value === undefined || value === null || (typeof value === 'string' && NOTHING.test(normalise(value).trim()));
}

/** "+3", "100.00" and "1,000" as numbers. Anything else is left for the builder to fault by name. */
export function toNumber(value: unknown): unknown {
  if (typeof value !== 'string') return value;
  const text = normalise(value).trim().replace('–', '-');
  if (GROUPED.test(text)) return Number(text.replace(/[.,]0{1,2}$/, '').replace(/\D/g, ''));
  if (SCIENTIFIC.test(text)) return Number(text.replace(',', '.'));
  const [, digits] = PLAIN.exec(text) ?? [];
  return digits === undefined ? value : Number(digits);
}

/** A spreadsheet turns a typed 1/2 into a date. Whichever of its day and month is not 1 was the denominator. */
export function undoDate(cr: unknown): unknown {
  if (typeof cr !== 'string') return cr;
  const text = cr.trim().toLowerCase();
  const numeric = text.replace(/[a-z]{3,9}/, (month) => String(MONTHS.indexOf(month.slice(0, 3)) + 1));
  const parts = numeric.replace(/^\d{4}-/, '').split(/[-/. ]+/);
  const isDate = /^[\d/. -]+$/.test(numeric) && (numeric !== text || text.split(/[-/.]/).length === 3);
  const [least, most] = parts
    .slice(0, 2)
    .map(Number)
    .sort((a, b) => a - b);
  return isDate && least === 1 && most !== undefined && most > 1 ? `1/${most}` : cr;
}

/** YAML would make 1.000 a one and 007 a seven. Kept as text, they are read as a spreadsheet's cells are. */
export function asWritten(document: Document): Document {
  visit(document, {
    Scalar(_, node) {
      if (typeof node.value === 'number' && String(node.value) !== node.source) node.value = node.source;
    },
  });
  return document;
}

/** A list in one cell: parted by commas, semicolons or lines, or else written as YAML between square brackets. */
export function toList(value: unknown): unknown[] {
  if (typeof value !== 'string') return Array.isArray(value) ? value : [value];
  if (value.trim().startsWith('[')) {
    const written = parseDocument(value, { schema: 'core' });
    if (written.errors.length === 0 && !/[[, ]\*/.test(value)) return toList(asWritten(written).toJS());
  }
  // The comma of "Ranged (2), 3 shots" parts nothing.
  return normalise(value)
    .split(/[;|\n]|,(?! *(?:\d+ shots?|acr \d+)\b)/i)
    .map((item) => item.trim())
    .filter((item) => !isNothing(item));
}
