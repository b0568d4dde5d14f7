// DiscordChatExporter's JSON and CSV.

import Papa from 'papaparse';
import { z } from 'zod';
import { refuse } from '../../engine/refusal.ts';
import { normalise } from '../text.ts';
import type { FoundPost } from './page.ts';

const messageSchema = z.object({
  id: z.string().optional(),
  type: z.string().optional(),
  timestamp: z.string(),
  timestampEdited: z.string().nullish(),
  content: z.string(),
  author: z.object({ name: z.string(), nickname: z.string().nullish() }),
});
const exportSchema = z.object({ messages: z.array(messageSchema) });
type Message = z.infer<typeof messageSchema>;

/** The others are Discord's own announcements, such as of a pin. */
const SPOKEN = ['Default', 'Reply'];
const COLUMNS = ['author', 'date', 'content'];

/** Null for text that is neither. */
export function readDiscordExport(text: string): FoundPost[] | null {
  const start = text.trimStart();
  if (/^\{\s*"/.test(start)) return fromJson(start);
  const [heading = ''] = start
    .slice(0, 200)
    .toLowerCase()
    .split(/[\r\n]/, 1);
  const names = heading.split(/[,;\t]/).map((name) => name.replaceAll('"', '').trim());
  return COLUMNS.every((column) => names.includes(column)) ? fromCsv(start) : null;
}

function fromJson(text: string): FoundPost[] {
  let json: unknown;
  try {
    json = JSON.parse(text);
  } catch {
    refuse('That JSON is damaged or cut short. Export the channel again.');
  }
  const { data } = exportSchema.safeParse(json);
  return postsOf(data?.messages ?? refuse("That JSON is not DiscordChatExporter's: it has no list of messages."));
}

function fromCsv(text: string): FoundPost[] {
  const { data, errors } = Papa.parse<Record<string, string | undefined>>(text, {
    header: true,
    skipEmptyLines: 'greedy',
    transformHeader: (name) => name.trim().toLowerCase(),
  });
  const fault = errors.find(({ type, code }) => type === 'Quotes' || code === 'TooManyFields');
  if (fault) refuse(`That CSV is damaged or cut short: ${fault.message}. Export the channel again.`);
  return postsOf(
    data.map(({ author = '', date = '', content = '' }) => ({ timestamp: date, content, author: { name: author } })),
  );
}

function postsOf(messages: Message[]): FoundPost[] {
  return messages
    .filter(({ type = 'Default', content }) => SPOKEN.includes(type) && content.trim() !== '')
    .map(({ id, timestamp, timestampEdited, content, author }) => ({
      author: normalise(author.nickname || author.name).trim() || null,
      account: author.name,
      id: id === undefined ? null : `discord ${id}`,
      number: null,
      when: timestamp.replace(/^([\d-]{10})T(\d\d:\d\d).*/, '$1 $2'),
      line: 0,
      text: normalise(content).trim(),
      edited: Boolean(timestampEdited),
      form: 'export',
      mayBeCut: false,
      doubt: null,
      warnings: [],
    }));
}
