import type { REST } from '@discordjs/rest';
import {
  type APIInteraction,
  type APIInteractionResponse,
  RESTJSONErrorCodes as Code,
  InteractionContextType,
  InteractionResponseType as Kind,
  MessageFlags,
  Routes,
} from 'discord-api-types/v10';
import { deadlineLine } from '../campaign/index.ts';
import { markdown } from '../publish/formats.ts';
import { render } from '../publish/layout.ts';
import { splitIntoPosts } from '../publish/posts.ts';
import type { Reply } from './action.ts';
import type { Form } from './controls.ts';
import { codeOf, explain, type Post, requestOf } from './rest.ts';

/** Discord may allow no more than five after the first. */
const MAX_POSTS = 6;

const IN_A_FILE = '\n\n*It goes on in the file.*';

/** The clients for answering. A follow-up has no nonce, so `once` never sends a request twice. */
export interface Clients {
  persistent: REST;
  once: REST;
}

/** Answers one interaction. */
export class Responder {
  private readonly clients: Clients;
  private readonly interaction: APIInteraction;
  private isPrivate: boolean;

  constructor(clients: Clients, interaction: APIInteraction) {
    this.clients = clients;
    this.interaction = interaction;
    // A direct message is private already, and unlike an ephemeral one it lasts.
    this.isPrivate = interaction.context !== InteractionContextType.BotDM;
  }

  /** False if it came too late. The asker has then been told that it failed, so nothing must be done. */
  defer(answers: 'private' | 'public' | 'rewrite'): Promise<boolean> {
    if (answers === 'rewrite') return this.acknowledge({ type: Kind.DeferredMessageUpdate });
    this.isPrivate &&= answers === 'private';
    const data = this.isPrivate ? { flags: MessageFlags.Ephemeral } : undefined;
    return this.acknowledge({ type: Kind.DeferredChannelMessageWithSource, data });
  }

  async open(form: Form): Promise<void> {
    await this.acknowledge({ type: Kind.Modal, data: form });
  }

  async suggest(values: string[]): Promise<void> {
    const choices = values.map((value) => ({ name: value, value }));
    await this.acknowledge({ type: Kind.ApplicationCommandAutocompleteResult, data: { choices } });
  }

  /** After `defer`. Controls go under the last post. If the posts are too many, or one is lost, a file holds it all. */
  async reply(reply: Reply): Promise<void> {
    const { rows, files = [] } = reply;
    const ending = deadlineLine(reply.dueAt);
    const posts = splitIntoPosts(reply, 'markdown', markdown.postSize - ending.length - IN_A_FILE.length);
    const [first = 'Done.', ...others] = posts;
    const inOneFile = (): Promise<void> =>
      this.edit({
        content: first + IN_A_FILE + ending,
        rows,
        files: [{ name: 'muster.txt', data: Buffer.from(render(reply)) }, ...files],
      });
    if (others.length === 0) return this.edit({ content: first + ending, rows, files });
    if (posts.length > MAX_POSTS) return inOneFile();

    await this.edit({ content: first });
    try {
      for (const content of others.slice(0, -1)) await this.followUp({ content });
      await this.followUp({ content: others.at(-1) + ending, rows, files });
    } catch {
      await inOneFile();
    }
  }

  private async acknowledge(body: APIInteractionResponse): Promise<boolean> {
    const { id, token } = this.interaction;
    try {
      await this.clients.persistent.post(Routes.interactionCallback(id, token), { body, auth: false });
      return true;
    } catch (error) {
      // An earlier attempt got through, though its answer did not.
      if (codeOf(error) === Code.InteractionHasAlreadyBeenAcknowledged) return true;
      if (codeOf(error) === Code.UnknownInteraction) return false;
      throw new Error(explain(error));
    }
  }

  private async edit(post: Post): Promise<void> {
    const { application_id, token } = this.interaction;
    await this.clients.persistent
      .patch(Routes.webhookMessage(application_id, token), { ...requestOf(post), auth: false })
      .catch((error) => {
        // An answer is taken for 15 minutes, which a machine can sleep through. What was asked for has been done.
        if (codeOf(error) !== Code.InvalidWebhookToken) throw new Error(explain(error));
      });
  }

  private async followUp(post: Post): Promise<void> {
    const { application_id, token } = this.interaction;
    const request = requestOf({ ...post, isPrivate: this.isPrivate });
    await this.clients.once.post(Routes.webhook(application_id, token), { ...request, auth: false });
  }
}
