import type { Viewer } from '../../engine/people.ts';
import { refuse } from '../../engine/refusal.ts';
import { normalise } from '../../language/text.ts';
import type { DeliveryState } from '../../store/tables.ts';
import {
  deleteWebhook,
  insertPosts,
  moveDelivery,
  type OutgoingPost,
  putWebhook,
  type StoredDelivery,
  selectDeliveries,
  selectWebhooks,
  type WebhookKey,
} from '../../store/webhooks.ts';
import { sealedOrdersOf } from '../filing.ts';
import type { Journal } from '../journal.ts';
import { NotFound } from '../refusals.ts';
import { holderOf, isPresent, viewerHolding } from '../seats.ts';
import { greeting, postsOf } from './messages.ts';

/** One post. Each webhook numbers its own, so a number tells nobody of another's. */
export interface Delivery extends Pick<OutgoingPost, 'title' | 'part' | 'parts'> {
  number: number;
  state: DeliveryState;
  /** Why it has not arrived. */
  note: string | null;
  changedAt: string;
}

/** It never holds the address, which is shown to nobody once it is set. */
export interface Webhook {
  /** Whose reports go there. A spectator's are the public ones. */
  viewer: Viewer;
  setAt: string;
  /** False once Discord has disowned the address. Posts then wait for a new one. */
  working: boolean;
  /** Newest first. */
  deliveries: Delivery[];
}

/** One campaign's Discord webhooks: at most one for the public, one for the referee and one for each seat. */
export class Webhooks {
  private readonly journal: Journal;

  constructor(journal: Journal) {
    this.journal = journal;
  }

  /** All of them for the referee, and a player's own for a player. */
  async list(viewer: Viewer): Promise<Webhook[]> {
    const { db, id, ruleset } = this.journal;
    const { game } = await this.journal.headFor(viewer);
    const shown = (await selectWebhooks(db, id)).filter(
      ({ holder }) =>
        isPresent(ruleset, game, viewerHolding(holder)) && (viewer.role === 'referee' || holder === holderOf(viewer)),
    );
    return Promise.all(
      shown.map(async (webhook) => ({
        viewer: viewerHolding(webhook.holder),
        setAt: webhook.set_at,
        working: webhook.ready_at !== null,
        deliveries: (await selectDeliveries(db, webhook)).map(deliveryOf).reverse(),
      })),
    );
  }

  /** It queues a greeting, whose delivery shows whether the address works. */
  set(viewer: Viewer, text: string): Promise<void> {
    const { db, id, runtime, ruleset, record } = this.journal;
    return runtime.write(id, async () => {
      sealedOrdersOf(ruleset);
      const address = readWebhookAddress(text);
      const { game } = await this.journal.headFor(viewer);
      await this.keepPublicApart(viewer, address);
      const posts = postsOf(record.name, greeting(viewer, ruleset.seats(game.state)));
      await db.transaction().execute(async (transaction) => {
        await putWebhook(transaction, this.keyOf(viewer), address, runtime.now());
        await insertPosts(transaction, this.keyOf(viewer), posts, runtime.now());
      });
    });
  }

  /** What was still waiting is never sent. */
  remove(viewer: Viewer): Promise<void> {
    const { db, id, runtime } = this.journal;
    return runtime.write(id, () =>
      db.transaction().execute((transaction) => deleteWebhook(transaction, id, holderOf(viewer))),
    );
  }

  /** Queues a failed or unconfirmed post again. An unconfirmed one may then appear twice. */
  retry(viewer: Viewer, number: number): Promise<void> {
    const { db, id, runtime } = this.journal;
    return runtime.write(id, async () => {
      const delivery = (await selectDeliveries(db, this.keyOf(viewer))).find((each) => each.number === number);
      if (!delivery) throw new NotFound(`That webhook has no post ${number}.`);
      if (delivery.state !== 'failed' && delivery.state !== 'unconfirmed') {
        refuse(`Post ${number} is ${delivery.state}. Only a failed or unconfirmed post can be sent again.`);
      }
      await moveDelivery(db, delivery, { state: 'waiting', note: null, changed_at: runtime.now() });
    });
  }

  private keyOf(viewer: Viewer): WebhookKey {
    return { campaign: this.journal.id, holder: holderOf(viewer) };
  }

  private async keepPublicApart(viewer: Viewer, address: string): Promise<void> {
    const sharing = (await selectWebhooks(this.journal.db, this.journal.id)).filter(
      (other) => other.address === address,
    );
    if (sharing.some(({ holder }) => (holder === 'spectator') !== (viewer.role === 'spectator'))) {
      refuse('One webhook cannot take both public and private reports. Make another, in a private channel.');
    }
  }
}

function deliveryOf({ letter, number, state, note, changed_at }: StoredDelivery): Delivery {
  const { title, part, parts }: OutgoingPost = JSON.parse(letter);
  return { number, title, part, parts, state, note, changedAt: changed_at };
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
