import { refuse } from '../../engine/refusal.ts';
import { normalise } from '../../language/text.ts';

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
