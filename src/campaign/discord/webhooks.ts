import type { Viewer } from '../../engine/people.ts';
import { refuse } from '../../engine/refusal.ts';
import { normalise } from '../../language/text.ts';
import { selectDestinations } from '../../store/destinations.ts';
import { greeting } from '../delivery/bulletins.ts';
import { type Destination, Destinations, setDestination } from '../delivery/destinations.ts';
import { sealedOrdersOf } from '../filing.ts';
import type { Journal } from '../journal.ts';
import { postsOf } from './posts.ts';

/** One campaign's Discord webhooks: at most one for the public, one for the referee and one for each seat. */
export class Webhooks {
  private readonly journal: Journal;
  private readonly destinations: Destinations;

  constructor(journal: Journal) {
    this.journal = journal;
    this.destinations = new Destinations(journal);
  }

  /** All of them for the referee, and a player's own for a player. */
  list(viewer: Viewer): Promise<Destination[]> {
    return this.destinations.list('webhook', viewer);
  }

  /** It queues a greeting, whose delivery shows whether the address works. */
  set(viewer: Viewer, text: string): Promise<void> {
    const { id, runtime, ruleset, record } = this.journal;
    return runtime.write(id, async () => {
      sealedOrdersOf(ruleset);
      const address = readWebhookAddress(text);
      const { game } = await this.journal.headFor(viewer);
      await this.keepPublicApart(viewer, address);
      const posts = postsOf(record.name, greeting(viewer, ruleset.seats(game.state)));
      await setDestination(this.journal, { kind: 'webhook', viewer }, address, posts);
    });
  }

  /** What was still waiting is never sent. */
  remove(viewer: Viewer): Promise<void> {
    return this.destinations.remove({ kind: 'webhook', viewer });
  }

  /** Queues a failed or unconfirmed post again. An unconfirmed one may then appear twice. */
  retry(viewer: Viewer, number: number): Promise<void> {
    return this.destinations.retry({ kind: 'webhook', viewer }, number);
  }

  private async keepPublicApart(viewer: Viewer, address: string): Promise<void> {
    const sharing = (await selectDestinations(this.journal.db, this.journal.id)).filter(
      (other) => withoutThread(other.address) === withoutThread(address),
    );
    if (sharing.some(({ holder }) => (holder === 'spectator') !== (viewer.role === 'spectator'))) {
      refuse('One webhook cannot take both public and private reports. Make another, in a private channel.');
    }
  }
}

/** Whoever can read a channel can read its threads. */
function withoutThread(address: string): string {
  return address.replace(/\?.*/, '');
}

const DISCORD = 'https://discord.com';

const WEBHOOK =
  /^https:\/\/(?:(?:canary|ptb)\.)?discord(?:app)?\.com\/api(?:\/v\d{1,2})?\/webhooks\/(\d{1,20})\/([\w-]{1,200})\/?(?:\?(.*))?$/i;
const PARAMETER = /^(?:thread_id=\d{1,20}|wait=(?:true|false))$/;

/** It never repeats the text, which may be a secret with a typing slip in it. */
const NOT_A_WEBHOOK =
  "That is not a Discord webhook's address. In the channel's settings choose Integrations, Webhooks, then Copy Webhook URL.";

/** The address is built afresh from its id, token and thread, so nothing else that was typed can steer a request. */
export function readWebhookAddress(text: string): string {
  const [, id, token, query] =
    WEBHOOK.exec(
      normalise(text)
        .trim()
        .replace(/^<(.*)>$/, '$1'),
    ) ?? refuse(NOT_A_WEBHOOK);
  const parameters = query ? query.split('&') : [];
  if (!parameters.every((parameter) => PARAMETER.test(parameter))) refuse(NOT_A_WEBHOOK);
  const thread = parameters.find((parameter) => parameter.startsWith('thread_id'));
  return `${DISCORD}/api/webhooks/${id}/${token}${thread ? `?${thread}` : ''}`;
}
