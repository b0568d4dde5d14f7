import { Copy, Download, FileUp, Pencil, Plus, Save, SearchX, Trash2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { numbered } from '../../tabletop/library/arrivals.ts';
import { writeLibraryPack } from '../../tabletop/library/pack.ts';
import { type LibraryEntry, type Named, shelved } from '../../tabletop/library/prepared.ts';
import {
  Badge,
  Button,
  Card,
  confirm,
  download,
  Empty,
  Grid,
  IconButton,
  Page,
  Row,
  Section,
  Select,
  TextField,
  type Unsaved,
} from '../kit/index.ts';
import { ImageField } from '../shell/images/image-field.tsx';
import { Refused, useCommand, useKeptUnsaved } from '../shell/index.ts';
import { type Found, type LibraryGame, search } from './game.ts';
import { ImportToLibrary } from './import.tsx';
import { maySaveAs } from './replacing.ts';
import './library.css';

interface Draft<Design> {
  design: Design;
  /** As typed, with commas between them. */
  tags: string;
  portrait?: string | undefined;
  /** The name under which it is saved, if it is. */
  replacing?: string | undefined;
}

interface GameProps<Design extends Named> {
  game: LibraryGame<Design>;
}

export function LibraryScreen<Design extends Named>({ game }: GameProps<Design>): ReactNode {
  const draft = useKeptUnsaved<Draft<Design> | null>('library entry', null);
  if (draft.value) return <EntryEditor game={game} draft={draft.value} kept={draft} />;
  const open = (entry: LibraryEntry<Design>, replacing?: string): void =>
    draft.set({ ...entry, tags: entry.tags.join(', '), replacing });
  return <Shelves game={game} onOpen={open} />;
}

interface ShelvesProps<Design extends Named> extends GameProps<Design> {
  onOpen(entry: LibraryEntry<Design>, replacing?: string): void;
}

function Shelves<Design extends Named>({ game, onOpen }: ShelvesProps<Design>): ReactNode {
  const { own, ready, summaryOf, inPlay } = game;
  const [query, setQuery] = useState('');
  const [isImporting, setImporting] = useState(false);
  const shelves = [
    { title: 'Your own', found: search(own, summaryOf, query), isOwn: true },
    { title: 'Ready-made', found: search(shelved(own, ready).slice(own.length), summaryOf, query), isOwn: false },
  ].filter(({ found }) => found.length > 0);
  const share = (): void => download(`${game.rules}-library.yaml`, writeLibraryPack(game.rules, own), 'text/yaml');
  const actions = (
    <>
      <Button icon={FileUp} aria-haspopup="dialog" onClick={() => setImporting(true)}>
        Import
      </Button>
      <Button icon={Download} disabled={own.length === 0} onClick={share}>
        Share as a pack
      </Button>
      <Button variant="primary" icon={Plus} onClick={() => onOpen({ design: game.blankDesign, tags: [] })}>
        New
      </Button>
    </>
  );
  return (
    <Page title="Library" lead={`${game.holds} to drop on any map. Only you see them.`} actions={actions}>
      <Grid fit>
        <TextField
          label="Search"
          type="search"
          placeholder="A name, a tag or a figure"
          value={query}
          onChange={setQuery}
        />
        {inPlay.length > 0 && (
          <Select
            label="Save one from this campaign"
            options={inPlay.map(({ design }, place) => ({ value: String(place), label: design.name }))}
            value=""
            onChange={(place) => onOpen(inPlay[Number(place)] as LibraryEntry<Design>)}
          />
        )}
      </Grid>
      {shelves.length === 0 && <Empty icon={SearchX} title="Nothing in the library matches that" />}
      {shelves.map(({ title, found, isOwn }) => (
        <Section key={title} title={title}>
          <Grid gap={3}>
            {found.map((each) => (
              <EntryCard key={each.entry.design.name} {...{ game, onOpen, isOwn }} {...each} />
            ))}
          </Grid>
        </Section>
      ))}
      {isImporting && <ImportToLibrary game={game} onClose={() => setImporting(false)} />}
    </Page>
  );
}

function EntryCard<Design extends Named>(props: ShelvesProps<Design> & Found<Design> & { isOwn: boolean }): ReactNode {
  const { game, entry, summary, isOwn, onOpen } = props;
  const { design, tags } = entry;
  const { name } = design;
  const { send } = useCommand<object>();

  function duplicate(): void {
    const taken = [...game.own, ...game.ready].map((other) => other.design.name);
    onOpen({ ...entry, design: { ...design, name: numbered(name, taken) } });
  }

  async function remove(): Promise<void> {
    const question = {
      title: `Remove ${name}?`,
      message: 'Encounters keep their copies.',
      action: 'Remove',
      danger: true,
    };
    if (await confirm(question)) await send({ type: 'remove from library', name });
  }

  return (
    <Card title={name} level={3} className="library-entry">
      <p className="small">{summary}</p>
      <Row gap={1}>
        {[...new Set(tags)].map((tag) => (
          <Badge key={tag}>{tag}</Badge>
        ))}
      </Row>
      <Row gap={1}>
        {isOwn && (
          <Button size="small" icon={Pencil} aria-label={`Edit ${name}`} onClick={() => onOpen(entry, name)}>
            Edit
          </Button>
        )}
        <Button size="small" icon={Copy} aria-label={`Duplicate ${name}`} onClick={duplicate}>
          Duplicate
        </Button>
        {game.Uses && <game.Uses design={design} />}
        {isOwn && <IconButton size="small" icon={Trash2} label={`Remove ${name}`} onClick={remove} />}
      </Row>
    </Card>
  );
}

interface EditorProps<Design extends Named> extends GameProps<Design> {
  draft: Draft<Design>;
  kept: Unsaved<Draft<Design> | null>;
}

function EntryEditor<Design extends Named>({ game, draft, kept }: EditorProps<Design>): ReactNode {
  const { design, tags, portrait, replacing } = draft;
  const orders = useCommand<object>({ inline: true });
  const change = (changes: Partial<Draft<Design>>): void => kept.set((now) => ({ ...(now ?? draft), ...changes }));

  async function save(): Promise<void> {
    const taken = game.own.map((other) => other.design.name);
    if (!(await maySaveAs(design.name, replacing, taken))) return;
    const entry = { design, portrait, tags: tags.split(',').flatMap((tag) => tag.trim() || []) };
    await orders.send({ type: 'save to library', entries: [entry], replacing }, { onDone: kept.forget });
  }

  const actions = (
    <Row>
      <Button onClick={() => kept.discard('Your changes are discarded.')}>Cancel</Button>
      <Button type="submit" variant="primary" icon={Save} busy={orders.busy}>
        Save
      </Button>
    </Row>
  );
  return (
    <Page title={replacing ?? 'A new entry'} lead="For your library. It costs nothing, and no limit binds it.">
      <game.Editor value={design} onChange={(next) => change({ design: next })} actions={actions} onSubmit={save}>
        <TextField
          label="Tags"
          hint="Words to find it by, with commas between them."
          value={tags}
          onChange={(next) => change({ tags: next })}
        />
        <ImageField
          label="Portrait"
          size="small"
          value={portrait}
          onChange={(image) => change({ portrait: image?.hash })}
        />
        <Refused by={orders} />
      </game.Editor>
    </Page>
  );
}
