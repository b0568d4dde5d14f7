import { expect, test } from 'vitest';
import { hostTable } from '../../test/support/hosted.ts';

async function listening() {
  const table = await hostTable();
  const origin = await table.app.listen({ host: '127.0.0.1', port: 0 });
  const exported = (await table.referee.send('GET', `${table.at}/export`)).body;
  async function upload(body, headers = {}) {
    const request = { method: 'POST', body, headers: { authorization: `Bearer ${table.hostKey}`, ...headers } };
    return (await fetch(`${origin}/api/campaigns/from-export`, request)).json();
  }
  return { ...table, exported, upload };
}

test('a long file that is refused at its start is still told why', async () => {
  const { upload } = await listening();
  const { message } = await upload(`{"muster":"campaign","format":99,"entries":[${'{},'.repeat(3_000_000)}{}]}`);
  expect(message).toContain('newer Muster');
});

test('an upload that is sent again under its key makes one campaign', async () => {
  const { upload, exported, campaigns } = await listening();
  const key = { 'idempotency-key': 'import' };
  const { id } = await upload(exported, key);
  expect((await upload(exported, key)).id).toBe(id);
  expect((await upload(`${exported} `, key)).message).toContain('different request');
  expect(await campaigns.list()).toHaveLength(2);
});
