import { type ComponentType, type ReactNode, useState } from 'react';
import type { Receipt } from '../../../campaign/answers.ts';
import type { CommandDescription } from '../../../commands/command.ts';
import type { Values } from '../../../commands/fields.ts';
import { caughtUp, changed, type FormState, openForm, overtaken, sentFields, slotsOf } from '../../../commands/form.ts';
import { describeLimit } from '../../../engine/check-command.ts';
import { type Audience, PUBLIC } from '../../../engine/notice.ts';
import { capitalise } from '../../../language/text.ts';
import { Callout, Dialog, Disclosure, Select, Stack, SubmitRow, TextField, toast } from '../../kit/index.ts';
import { useCampaign } from '../data/campaign.ts';
import { type SendOptions, useCommand } from '../data/commands.ts';
import type { GameCommands } from '../game.ts';
import { Control, SomeOf } from './controls.tsx';
import { Refused } from './overrule.tsx';

/** What a command's form is opened for. */
export interface FormRequest<Command extends { type: string } = { type: string }> extends SendOptions {
  /** Its type, and the fields that are settled and so are not asked for. */
  command: Partial<Command> & Pick<Command, 'type'>;
  /** What other fields start as. */
  suggested?: Values | undefined;
  /** Asks for these fields alone. The others must be settled or optional. */
  only?: readonly string[] | undefined;
  /** Says what the settled fields are. */
  about?: ReactNode;
  /** In place of the command's own title, as the heading and on the button. */
  title?: string | undefined;
  action?: string | ((values: Values) => string) | undefined;
  wide?: boolean | undefined;
  /** Changes the finished command, where what was filled in decides which command it is. */
  rewrite?: ((filled: Values) => Values) | undefined;
  /** Drawn under the fields, for what they would cost or do. */
  Preview?: ComponentType<{ values: Values }> | undefined;
}

interface Draft {
  form: FormState;
  reason: string;
  told: keyof typeof TOLD;
  hearers: string[];
}

const TOLD = {
  usual: 'Those who would usually hear',
  everyone: 'Everyone',
  some: 'Some players',
  nobody: 'Only the referee',
};

const NOBODY_TICKED = 'Tick at least one player, or choose "Only the referee".';

/** Forms that were closed without being sent or cancelled, by what they were opened for. */
const drafts = new Map<string, Draft>();

interface CommandDialogProps {
  commands: GameCommands;
  request: FormRequest;
  onClose(): void;
}

/** The form for any command of any game, made from its entry in the game's table. */
export function CommandDialog({ commands, request, onClose }: CommandDialogProps): ReactNode {
  const {
    command,
    suggested,
    only,
    about,
    title,
    action,
    wide = false,
    Preview,
    rewrite,
    onDone,
    ...sending
  } = request;
  const { type, ...settled } = command;
  const entry = commands.COMMANDS.find((each) => each.type === type);
  if (!entry) throw new Error(`This game has no command "${type}".`);

  const { id, who, view, seats } = useCampaign();
  const orders = useCommand({ inline: true });
  const purpose = JSON.stringify([id, who, command, suggested, only]);
  const [draft, setDraft] = useState<Draft>(
    () => drafts.get(purpose) ?? { form: openForm(view, settled, suggested), reason: '', told: 'usual', hearers: [] },
  );
  const [faults, setFaults] = useState<Record<string, string>>({});
  const [news, setNews] = useState<string[]>([]);
  const slots = slotsOf(entry, draft.form, view);
  const asked = slots.filter(({ name }) => !(name in settled) && (only?.includes(name) ?? true));
  const unplaced = Object.entries(faults).filter(([name]) => !asked.some((slot) => slot.name === name));

  function update(change: Partial<Draft>): void {
    const next = { ...draft, ...change };
    drafts.set(purpose, next);
    setDraft(next);
    // An overrule would send the command as it was refused, and not as the form now stands.
    if (orders.overrule) orders.clearError();
  }

  function discard(): void {
    drafts.delete(purpose);
    onClose();
  }

  async function submit(described: CommandDescription): Promise<void> {
    if (orders.busy) return;
    const changes = overtaken(draft.form, slots);
    setNews(changes);
    if (changes.length > 0) return update({ form: caughtUp(draft.form, view) });

    const reason = draft.reason.trim() || undefined;
    const filled = { type, reason, audience: audienceOf(draft), ...sentFields(draft.form, slots) };
    const { error } = described.schema.safeParse(filled, { error: describeLimit });
    setFaults(Object.fromEntries(error?.issues.map(({ path, message }) => [path[0], capitalise(message)]) ?? []));
    const tellsNobody = draft.told === 'some' && draft.hearers.length === 0;
    if (tellsNobody) setFaults((others) => ({ ...others, 'who is told': NOBODY_TICKED }));
    if (error || tellsNobody) return;
    await orders.send(rewrite?.(filled) ?? filled, {
      reason,
      ...sending,
      onDone(receipt) {
        discard();
        if (onDone) onDone(receipt);
        else toast(described.done ?? firstLineOf(receipt) ?? 'Done.');
      },
    });
  }

  const remarks = <RemarkFields draft={draft} hasOwnReason={'reason' in entry.fields} onChange={update} />;
  return (
    <Dialog title={title ?? entry.title} wide={wide} onClose={onClose} onSubmit={() => submit(entry)}>
      {about && <div className="well">{about}</div>}
      {asked.map((slot) => (
        <Control
          key={slot.name}
          {...slot}
          own={commands.CONTROLS}
          error={faults[slot.name]}
          onChange={(value) => update({ form: changed(draft.form, slots, slot, value) })}
        />
      ))}
      {Preview && <Preview values={Object.fromEntries(slots.map(({ name, value }) => [name, value]))} />}
      {seats &&
        (entry.by === 'referee' ? remarks : <Disclosure summary="Reason, and who is told">{remarks}</Disclosure>)}
      {news.length > 0 && (
        <Callout tone="bad" title="The game moved while this was open">
          <p>{news.join(' ')} Nothing was sent. Check what you typed, and then send it again.</p>
        </Callout>
      )}
      {unplaced.map(([name, fault]) => (
        <Callout key={name} tone="bad">
          {capitalise(name)}: {fault}
        </Callout>
      ))}
      <Refused by={orders} />
      <SubmitRow
        action={typeof action === 'function' ? action(sentFields(draft.form, slots)) : (action ?? title ?? entry.title)}
        justify="end"
        variant={entry.danger ? 'danger' : 'primary'}
        busy={orders.busy}
        onCancel={discard}
      />
    </Dialog>
  );
}

interface RemarkFieldsProps {
  draft: Draft;
  hasOwnReason: boolean;
  onChange(change: Partial<Draft>): void;
}

function RemarkFields({ draft, hasOwnReason, onChange }: RemarkFieldsProps): ReactNode {
  const players = useCampaign().seats?.filter(({ status }) => status !== 'open') ?? [];
  return (
    <Stack>
      {!hasOwnReason && (
        <TextField label="Reason (optional)" value={draft.reason} onChange={(reason) => onChange({ reason })} />
      )}
      <Select
        label="Who is told"
        value={draft.told}
        onChange={(told) => onChange({ told })}
        options={Object.entries(TOLD).map(([value, label]) => ({ value: value as Draft['told'], label }))}
      />
      {draft.told === 'some' && (
        <SomeOf
          label="Which players"
          choices={players.map(({ id, name }) => ({ value: id, label: name }))}
          value={draft.hearers}
          onChange={(hearers) => onChange({ hearers })}
        />
      )}
    </Stack>
  );
}

function audienceOf({ told, hearers }: Draft): Audience | undefined {
  return { usual: undefined, everyone: PUBLIC, some: hearers, nobody: [] }[told];
}

function firstLineOf({ notices }: Receipt): string | undefined {
  const [said] = (notices.find(({ topic }) => topic === 'ruling') ?? notices[0])?.blocks ?? [];
  return said?.type === 'line' ? said.text : undefined;
}
