import { expect, test } from 'vitest';
import { attempt, Refusal } from '../../engine/refusal.ts';
import { readWebhookAddress } from './webhooks.ts';

const PATH = '/api/webhooks/123/Sec-ret_9';
const ADDRESS = `https://discord.com${PATH}`;

test.each([
  ADDRESS,
  `\uFEFF ${ADDRESS}/\r\n`,
  `<${ADDRESS}>`,
  `${ADDRESS}?wait=false`,
  `https://discordapp.com${PATH}`,
  `https://canary.discord.com${PATH}`,
  'HTTPS://Discord.com/api/v10/webhooks/123/Sec-ret_9',
])('%j is the same webhook', (typed) => {
  expect(readWebhookAddress(typed)).toBe(ADDRESS);
});

test("a forum's thread is kept", () => {
  expect(readWebhookAddress(`${ADDRESS}?wait=true&thread_id=77`)).toBe(`${ADDRESS}?thread_id=77`);
});

test.each([
  `http://discord.com${PATH}`,
  `https://example.org${PATH}`,
  `https://127.0.0.1${PATH}`,
  `https://discord.com.example.org${PATH}`,
  `https://notdiscord.com${PATH}`,
  `https://discord.com@example.org${PATH}`,
  `https://user@discord.com${PATH}`,
  `https://discord.com:8443${PATH}`,
  `https://example.org/${ADDRESS}`,
  `${ADDRESS}/../../../users`,
  `${ADDRESS}/slack`,
  `${ADDRESS}?thread_id=1&next=x`,
  `${ADDRESS}\n${ADDRESS}`,
  'https://discord.com/channels/123/Sec-ret_9',
  '',
])('%j is refused, and not repeated', (typed) => {
  const refusal = attempt(() => readWebhookAddress(typed));
  expect(refusal).toBeInstanceOf(Refusal);
  expect(refusal.message).not.toContain('Sec-ret');
});
