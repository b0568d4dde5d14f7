import { refuse } from '../../engine/refusal.ts';
import { fileDecoder } from '../../language/files.ts';
import { MAX_ENTRY_BYTES } from './format.ts';

// An export may be too large to parse at once, and an editor may have laid it out anew. So its outermost object is cut at
// its own punctuation, and `JSON.parse` reads each piece.

/** A file's text or bytes, whole or a piece at a time. */
export type FileContent = string | AsyncIterable<string | Uint8Array>;

/** The JSON of one member of the file's object. A list comes as one of these for each of its items. */
export interface Member {
  key: string;
  json: string;
  isItem: boolean;
}

/** Throws a `SyntaxError` if the file is not one JSON object. */
export async function* membersOf(file: FileContent): AsyncGenerator<Member> {
  const cutter = new Cutter();
  for await (const text of textOf(file)) yield* cutter.read(text);
  cutter.end();
}

async function* textOf(file: FileContent): AsyncGenerator<string> {
  const decode = fileDecoder('This file');
  for await (const chunk of typeof file === 'string' ? [file] : file) {
    yield typeof chunk === 'string' ? chunk : decode(chunk);
  }
}

class Cutter {
  private place: 'before' | 'key' | 'value' | 'list' | 'list ended' | 'after' = 'before';
  private key = '';
  /** The text since the last cut, from earlier chunks. */
  private held = '';
  /** How many brackets are open inside the piece being read. */
  private depth = 0;
  private inString = false;
  private isEscaped = false;

  *read(text: string): Generator<Member> {
    let start = 0;
    for (let cut = this.nextCut(text, start); cut >= 0; cut = this.nextCut(text, start)) {
      const member = this.take((this.held + text.slice(start, cut)).trim(), text.charAt(cut));
      if (member) yield member;
      this.held = '';
      start = cut + 1;
    }
    this.held += text.slice(start);
    if (this.place === 'before' && this.held.trim() !== '') throw new SyntaxError('It is not an object.');
    checkLength(this.held);
  }

  end(): void {
    if (this.place !== 'after' || this.held.trim() !== '') throw new SyntaxError('The object does not end the file.');
  }

  /** The next punctuation that belongs to the outermost object or to one of its lists, or -1. */
  private nextCut(text: string, start: number): number {
    for (let index = start; index < text.length; index++) {
      const character = text[index];
      if (this.isEscaped) this.isEscaped = false;
      else if (character === '"') this.inString = !this.inString;
      else if (this.inString) this.isEscaped = character === '\\';
      else if (character === '{' || character === '[') {
        if (this.depth === 0 && this.place === (character === '{' ? 'before' : 'value')) return index;
        this.depth++;
      } else if (character === '}' || character === ']') {
        if (this.depth === 0) return index;
        this.depth--;
      } else if (this.depth === 0 && (character === ',' || character === ':')) return index;
    }
    return -1;
  }

  private take(json: string, mark: string): Member | null {
    const { place, key } = this;
    checkLength(json);
    if (place === 'before' && mark === '{' && json === '') this.place = 'key';
    else if (place === 'key' && mark === ':') [this.place, this.key] = ['value', String(JSON.parse(json))];
    else if (place === 'value' && mark === '[' && json === '') this.place = 'list';
    else if (place === 'list' && (mark === ',' || mark === ']')) {
      if (mark === ']') this.place = 'list ended';
      return json === '' && mark === ']' ? null : { key, json, isItem: true };
    } else if ((place === 'value' || (place === 'list ended' && json === '')) && (mark === ',' || mark === '}')) {
      this.place = mark === ',' ? 'key' : 'after';
      return place === 'value' ? { key, json, isItem: false } : null;
    } else throw new SyntaxError(`"${mark}" is out of place.`);
    return null;
  }
}

function checkLength(piece: string): void {
  if (piece.length > MAX_ENTRY_BYTES) {
    refuse(`This file is too large in one place: the limit is ${MAX_ENTRY_BYTES / 1024 ** 2} MB for each entry.`);
  }
}
