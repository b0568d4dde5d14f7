import { type ClipboardEvent, type ReactNode, useRef } from 'react';
import { readTextFile } from '../../../language/files.ts';
import { MAX_THREAD_BYTES } from '../../../language/thread/limits.ts';
import { FileField, Stack, TextArea } from '../../kit/index.ts';
import { useAction } from '../data/action.ts';

import type { Thread } from './use-thread.ts';

/** A saved page is mostly scripts and styles, which are dropped before it is sent. */
const MAX_SAVED_PAGE_BYTES = 10 * MAX_THREAD_BYTES;
const SAVED_PAGE = /\.html?$/i;

/** Where a thread is pasted, or chosen as a file. */
export function ThreadSource({ thread }: { thread: Thread }): ReactNode {
  const { text, html, file } = thread.source;
  /** The HTML that goes with the change which a paste is about to make. */
  const pasted = useRef<string>(undefined);

  function notePaste({ clipboardData, currentTarget }: ClipboardEvent<HTMLTextAreaElement>): void {
    const { selectionStart, selectionEnd, value } = currentTarget;
    const copied = slimHtml(clipboardData.getData('text/html'));
    const isWhole = `${value.slice(0, selectionStart)}${value.slice(selectionEnd)}`.trim() === '';
    const isNextPage = html !== undefined && copied !== '' && selectionStart >= value.trimEnd().length;
    const all = isWhole ? copied : isNextPage ? `${html}${copied}` : '';
    pasted.current = all !== '' && new Blob([all]).size <= MAX_THREAD_BYTES ? all : undefined;
  }

  function change(next: string): void {
    // A new line, to paste the next page on, says nothing that the HTML does not.
    const kept = next.trim() === text.trim() ? html : undefined;
    thread.setSource({ text: next, html: pasted.current ?? kept });
    pasted.current = undefined;
  }

  const open = useAction(
    async (chosen: File | null) => {
      if (!chosen) return;
      const isPage = SAVED_PAGE.test(chosen.name);
      const read = await readTextFile(chosen, isPage ? MAX_SAVED_PAGE_BYTES : MAX_THREAD_BYTES);
      thread.setSource({ text: isPage ? slimHtml(read) : read, file: chosen.name });
    },
    { inline: true },
  );

  return (
    <Stack gap={3}>
      <TextArea
        label="A forum page or a Discord log"
        hint="Select the whole page and copy it, names and all. Posts that you have dealt with are skipped."
        placeholder={file && `Reading ${file}. Paste here to read a page instead.`}
        mono
        rows={text === '' ? 8 : 3}
        value={file ? '' : text}
        onPaste={notePaste}
        onChange={change}
        error={text.trim() === '' ? undefined : thread.reading.error?.message}
      />
      {text === '' && (
        <FileField
          label="Or open a saved page, or an export from DiscordChatExporter"
          accept=".html,.htm,.json,.csv,.txt"
          onChange={open.run}
          error={open.error}
        />
      )}
    </Stack>
  );
}

const UNSEEN = /<(script|style|svg)\b[^>]*(?<!\/)>[\s\S]*?<\/\1>/gi;
const BULKY_ATTRIBUTE = / (?:style|src|srcset)="[^"]*"/g;
/** The only styles that change what a post says. */
const TELLING_STYLE = /text-decoration[\w-]*: ?line-through|white-space(?:-collapse)?: ?(?:pre|break-spaces)/g;

/** A browser copies each element with all its computed styles, which makes a page many times its own size. */
function slimHtml(html: string): string {
  return html.replace(UNSEEN, '').replace(BULKY_ATTRIBUTE, (attribute) => {
    const kept = attribute.match(TELLING_STYLE);
    return kept ? ` style="${kept.join(';')}"` : '';
  });
}
