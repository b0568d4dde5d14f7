import { dequal } from 'dequal';
import { isAlias, isMap, isScalar, isSeq, LineCounter, type ParsedNode, parseDocument } from 'yaml';
import { refuse } from '../engine/refusal.ts';
import { byteLength } from '../language/text.ts';
import { PackRefusal, type Path, writeFault } from './faults.ts';
import { MAX_PACK_BYTES, type PackFile } from './limits.ts';

/** Far deeper than any table. An alias that holds itself ends here. */
const MAX_DEPTH = 20;

/** With its aliases written out, a pack may hold this many characters, and this many values. */
const MAX_EXPANDED_BYTES = 2 * MAX_PACK_BYTES;
const MAX_VALUES = 100_000;

interface Reading {
  name: string;
  lineAt(offset: number): number;
  anchors: Map<string, ParsedNode>;
  /** Where each field and item is written. */
  lines: [Path, number][];
  size: number;
  values: number;
}

/** Reads the file and hands on what it says. A fault that `use` finds in it is given its line. */
export function withPackFile<T>(file: PackFile, use: (changes: unknown) => T): T {
  const { changes, lines } = readYaml(file);
  try {
    return use(changes);
  } catch (error) {
    if (!(error instanceof PackRefusal)) throw error;
    const byPath = new Map(lines.map(([path, line]) => [keyOf(path), line]));
    const lineOf = (path: Path): number => byPath.get(keyOf(path)) ?? (path.length > 0 ? lineOf(path.slice(0, -1)) : 1);
    const faults = error.faults.toSorted((a, b) => lineOf(a.path) - lineOf(b.path));
    throw new PackRefusal(faults, (path) => `${file.name}:${lineOf(path)}: `);
  }
}

function readYaml({ name, text }: PackFile): { changes: unknown; lines: Reading['lines'] } {
  if (byteLength(text) > MAX_PACK_BYTES) refuse(`${name} is too large: a pack may be at most 1 MB.`);
  const lineCounter = new LineCounter();
  // The library's own search for repeated keys takes quadratic time.
  const document = parseDocument(plainSpaces(text), { lineCounter, prettyErrors: false, uniqueKeys: false });
  const lineAt = (offset: number): number => lineCounter.linePos(offset).line;
  const [error] = document.errors;
  if (error) {
    const reason = error.code === 'MULTIPLE_DOCS' ? 'A second "---" starts another document' : error.message;
    refuse(`${name}:${lineAt(error.pos[0])}: This is not valid YAML. ${reason.replace(/\.$/, '')}.`);
  }
  const reading: Reading = { name, lineAt, anchors: new Map(), lines: [], size: 0, values: 0 };
  return { changes: readNode(reading, document.contents, [], 0), lines: reading.lines };
}

/** Text copied from a web page is often indented with no-break spaces. */
function plainSpaces(text: string): string {
  return text
    .replace(/\r\n?/g, '\n')
    .replaceAll('\u00a0', ' ')
    .replace(/[\u200b\ufeff]/g, '');
}

function readNode(reading: Reading, node: ParsedNode | null, path: Path, depth: number): unknown {
  if (node === null) return null;
  const line = reading.lineAt(node.range[0]);
  const fail = (message: string): never =>
    refuse(`${reading.name}:${line}: ${writeFault({ path: path.slice(0, 3), message })}`);

  reading.values += 1;
  reading.size += `${path.at(-1)}`.length + (isScalar(node) ? `${node.value}`.length : 0);
  if (reading.size > MAX_EXPANDED_BYTES || reading.values > MAX_VALUES) {
    fail('The pack holds too much, with any aliases written out. Use fewer values or fewer aliases.');
  }
  if (depth > MAX_DEPTH) fail('This is nested too deeply. Check for an alias that holds itself.');

  if (isAlias(node)) {
    const anchored = reading.anchors.get(node.source) ?? fail(`No "&${node.source}" comes before this alias.`);
    return readNode(reading, anchored, path, depth + 1);
  }
  if (node.anchor) reading.anchors.set(node.anchor, node);
  if (isSeq<ParsedNode>(node)) {
    return node.items.map((item, index) => {
      const at = [...path, index + 1];
      reading.lines.push([at, reading.lineAt(item.range[0])]);
      return readNode(reading, item, at, depth + 1);
    });
  }
  if (!isMap<ParsedNode, ParsedNode | null>(node)) return node.value;

  const fields = new Map<string, unknown>();
  for (const { key, value } of node.items) {
    const name = isScalar(key) ? `${key.value}` : fail('A name must be plain text.');
    const at = [...path, name];
    const keyLine = reading.lineAt(key.range[0]);
    if (fields.has(name)) {
      const [, first] = reading.lines.find(([other]) => dequal(other, at)) ?? [];
      const message = `This is given twice, first on line ${first}. Join the two.`;
      refuse(`${reading.name}:${keyLine}: ${writeFault({ path: at, message })}`);
    }
    reading.lines.push([at, keyLine]);
    fields.set(name, readNode(reading, value, at, depth + 1));
  }
  return Object.fromEntries(fields);
}

/** A fault's path has each name as the tables spell it, which may not be as it was typed. */
function keyOf(path: Path): string {
  return path
    .map((part) =>
      `${part}`
        .slice(0, 100)
        .toLowerCase()
        .replace(/[ '’]|s$/g, ''),
    )
    .join('\n');
}
