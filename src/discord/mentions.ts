import type { Input } from './action.ts';
import type { Asker } from './asker.ts';

/** How Discord sends a name that was picked after an @. */
const MENTION = /<@!?(\d+)>/g;

/** It is nobody's name, so an order about them is refused, and is not taken for an order about someone else. */
const STRANGER = '@someone with no seat';

/** Puts the name that each mentioned user plays under in place of the mention. One of the bot itself is dropped. */
export async function withNames(asker: Asker, input: Input, bot: string): Promise<Input> {
  const { typed, message } = input;
  if (![...Object.values(typed), message?.content].some((text) => text?.match(MENTION))) return input;
  const names = await asker.playersByUser();
  const named = (text = ''): string =>
    text.replace(MENTION, (_, user: string) => (user === bot ? '' : (names.get(user) ?? STRANGER)));
  return {
    ...input,
    typed: Object.fromEntries(Object.entries(typed).map(([name, text]) => [name, named(text)])),
    message: message && { ...message, content: named(message.content) },
  };
}
