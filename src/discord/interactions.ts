import {
  type APIApplicationCommandAutocompleteInteraction,
  type APIInteraction,
  type APIModalSubmission,
  ApplicationCommandType,
  InteractionType,
} from 'discord-api-types/v10';
import { LRUCache } from 'lru-cache';
import { type Api, problemOf } from '../api/index.ts';
import { line } from '../engine/blocks.ts';
import type { Typed } from '../engine/chat.ts';
import { refuse } from '../engine/refusal.ts';
import { fold } from '../language/text.ts';
import type { Action, Input, Reply } from './action.ts';
import { Asker } from './asker.ts';
import type { CommandTable } from './commands/table.ts';
import { MAX_CHOICE_LENGTH, MAX_CHOICES, readPurpose } from './controls.ts';
import { withNames } from './mentions.ts';
import { type Clients, Responder } from './responder.ts';
import { type DiscordOptions, newRest } from './rest.ts';

/** Far more than could arrive while a dropped gateway replays its events. */
const IDS_REMEMBERED = 10_000;

const WITHDRAWN: Action = {
  answers: 'private',
  run: async () => refuse('Muster no longer has that command. /help lists those that it has.'),
};

interface Request extends Input {
  action: Action | undefined;
  campaign: string | undefined;
}

/** Turns each interaction into calls on the API, and the outcome into an answer. */
export class Interactions {
  private readonly api: Api;
  private readonly table: CommandTable;
  private readonly clients: Clients;
  private readonly publicUrl: string | undefined;
  private readonly seen = new LRUCache<string, true>({ max: IDS_REMEMBERED });
  private readonly underWay = new Set<Promise<void>>();
  /** Each user's latest action. */
  private readonly queues = new Map<string, Promise<Reply>>();

  constructor(api: Api, table: CommandTable, options: DiscordOptions) {
    this.api = api;
    this.table = table;
    this.publicUrl = options.publicUrl;
    this.clients = { persistent: newRest(options), once: newRest(options, { retries: 0 }) };
  }

  receive(interaction: APIInteraction): void {
    if (this.seen.has(interaction.id)) return;
    this.seen.set(interaction.id, true);
    const work = this.answer(interaction)
      .catch((error) => this.api.site.onFault(error, 'answering on Discord'))
      .finally(() => this.underWay.delete(work));
    this.underWay.add(work);
  }

  async finish(): Promise<void> {
    await Promise.all(this.underWay);
  }

  private async answer(interaction: APIInteraction): Promise<void> {
    const responder = new Responder(this.clients, interaction);
    if (interaction.type === InteractionType.ApplicationCommandAutocomplete) {
      return responder.suggest(await this.suggestions(interaction));
    }
    const { action = WITHDRAWN, campaign, ...input } = this.requestOf(interaction);
    const asker = new Asker(this.api, interaction, campaign, this.publicUrl);
    const named = (): Promise<Input> => withNames(asker, input, interaction.application_id);
    if (action.answers === 'form') {
      const outcome = await named()
        .then((read) => action.run(asker, read))
        .catch((error) => this.refusalOf(error));
      if ('custom_id' in outcome) await responder.open(outcome);
      else if (await responder.defer('private')) await responder.reply(outcome);
    } else if (await responder.defer(action.answers)) {
      await responder.reply(await this.inTurn(asker.user, async () => action.run(asker, await named()), input));
    }
  }

  /** One user's actions run one at a time, so the second of a double tap finds what the first has done. */
  private async inTurn(user: string, run: () => Promise<Reply>, input: Input): Promise<Reply> {
    const turn = Promise.resolve(this.queues.get(user))
      .then(run)
      .catch((error) => this.refusalOf(error, input.typed.text));
    this.queues.set(user, turn);
    const reply = await turn;
    if (this.queues.get(user) === turn) this.queues.delete(user);
    return reply;
  }

  /** A form closes as it is sent, so the text of one that is refused is handed back. */
  private refusalOf(error: unknown, written?: string): Reply {
    const { code, message } = problemOf(error);
    if (code === 'fault') this.api.site.onFault(error, 'answering on Discord');
    const refusal = { topic: 'refusal', blocks: message.split('\n').map((text) => line(text, 'failure')) };
    if (written === undefined) return { notices: [refusal] };
    const blocks = [{ type: 'orders' as const, lines: written.split('\n') }];
    return { notices: [refusal, { topic: 'refusal', title: 'What you wrote', blocks }] };
  }

  private requestOf({ type, data }: APIInteraction): Request {
    if (type === InteractionType.MessageComponent || type === InteractionType.ModalSubmit) {
      const { action, campaign, details } = readPurpose(data.custom_id);
      const typed = 'components' in data ? fieldsOf(data) : {};
      const chosen = 'values' in data ? data.values : [];
      return { action: this.table.controls.get(action), campaign, typed, details: [...details, ...chosen] };
    }
    if (type !== InteractionType.ApplicationCommand) throw new Error(`An interaction has the type ${type}.`);
    if (data.type === ApplicationCommandType.Message) {
      const target = data.resolved.messages[data.target_id];
      const message = target && { id: target.id, author: target.author.id, content: target.content };
      return { action: this.table.menuItems.get(data.name), campaign: undefined, typed: {}, details: [], message };
    }
    const typed = optionsOf(data.type === ApplicationCommandType.ChatInput ? data.options : []);
    return { action: this.table.commands.get(data.name), campaign: typed.campaign, typed, details: [] };
  }

  /** A refusal has no way to be shown here, and so leads to no suggestions. */
  private async suggestions(interaction: APIApplicationCommandAutocompleteInteraction): Promise<string[]> {
    const { name, options } = interaction.data;
    const focused = options.find((option) => 'focused' in option && option.focused)?.name;
    const option = this.table.commands.get(name)?.options?.find((each) => each.name === focused);
    const { [focused ?? '']: text = '', campaign } = optionsOf(options);
    const asker = new Asker(this.api, interaction, focused === 'campaign' ? undefined : campaign, this.publicUrl);
    const all = await option?.suggest?.(asker, text).catch((error) => void this.refusalOf(error));
    const plain = (words: string): string => fold(words).toLowerCase();
    const fitting = (all ?? []).filter((each) => each.length <= MAX_CHOICE_LENGTH && plain(each).includes(plain(text)));
    return [...new Set(fitting)].slice(0, MAX_CHOICES);
  }
}

function optionsOf(options: { name: string; value?: unknown }[] = []): Typed {
  return filledIn(options.map(({ name, value }) => [name, String(value ?? '')]));
}

function fieldsOf({ components }: APIModalSubmission): Typed {
  const inputs = components.flatMap((each) => ('component' in each ? [each.component] : []));
  return filledIn(
    inputs.map((input) => [input.custom_id, String(('values' in input ? input.values[0] : input.value) ?? '')]),
  );
}

function filledIn(entries: [name: string, text: string][]): Typed {
  return Object.fromEntries(entries.filter(([, text]) => text.trim() !== ''));
}
