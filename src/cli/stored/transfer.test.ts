import { readFileSync } from 'node:fs';
import { beforeEach, expect, test } from 'vitest';
import {
  file,
  json,
  muster,
  order,
  refusal,
  scratch,
  startWastes,
  useScratchFolder,
  wastes,
} from '../../../test/support/command-line.ts';
import { Campaigns } from '../../campaign/index.ts';

useScratchFolder();
beforeEach(startWastes);

const names = async () => JSON.parse((await muster('list', '--json')).out).map(({ name }) => name);

async function holderOf(link) {
  const campaigns = await Campaigns.open({ data: scratch('data') });
  const access = await campaigns.access(new URL(link).hash.slice(1));
  await campaigns.close();
  return access?.viewer.role;
}

test('an export, resaved by a Windows editor, imports as the same game with the same history', async () => {
  await order('Ash', 'build a market');
  await wastes('export', scratch('backups/w.json'));
  const resaved = file('w.json', `\uFEFF${readFileSync(scratch('backups/w.json'), 'utf8').replaceAll('\n', '\r\n')}`);
  const elsewhere = ['--data', scratch('elsewhere')];
  expect((await muster('import', resaved, ...elsewhere)).code).toBe(0);
  expect((await json('status', ...elsewhere)).view).toEqual((await json('status')).view);
  expect(await json('log', ...elsewhere)).toEqual(await json('log'));
});

test('an export replaces a file only when forced', async () => {
  const path = file('notes.txt', 'mine');
  expect(await muster('export', 'Wastes', path)).toEqual(refusal('notes.txt already exists'));
  expect(readFileSync(path, 'utf8')).toBe('mine');
  await wastes('export', path, '--force');
  expect(JSON.parse(readFileSync(path, 'utf8'))).toBeTypeOf('object');
});

test('a damaged export or a failing script is refused by name, and adds nothing', async () => {
  const cut = file('cut.json', (await wastes('export')).out.slice(0, 500));
  expect(await muster('import', cut)).toEqual(refusal('cut.json: '));
  const script = file('bad.muster', 'rules blood-horizon\nreferee: start');
  expect(await muster('new', 'Other', '--script', script)).toEqual(refusal('bad.muster:2: '));
  expect(await names()).toEqual(['Wastes']);
});

test('a new campaign cannot take a name in use, and an import that does is told apart by its id', async () => {
  expect(await muster('new', 'wastes')).toEqual(refusal('already a campaign called wastes'));
  await wastes('export', scratch('w.json'));
  const { out, err } = await muster('import', scratch('w.json'), '--json');
  expect(err).toContain('Another campaign is also called Wastes');
  expect(await muster('delete', 'Wastes', '--yes')).toEqual(refusal('Use an id'));
  expect((await muster('delete', JSON.parse(out).id, '--yes')).code).toBe(0);
  expect(await names()).toEqual(['Wastes']);
});

test('deleting needs --yes, and the exact name', async () => {
  expect(await muster('delete', 'Wastes')).toEqual(refusal('--yes'));
  expect(await muster('delete', 'the waste', '--yes')).toEqual(refusal('exactly'));
  expect(await names()).toEqual(['Wastes']);
});

test('a new link replaces the lost one, and can be revoked', async () => {
  const lost = (await wastes('link')).out;
  const found = (await wastes('link', '--public-url', 'https://muster.example.org/')).out;
  expect(found).toMatch(/^https:\/\/muster\.example\.org\/link#\S+\n$/);
  expect([await holderOf(lost), await holderOf(found)]).toEqual([undefined, 'referee']);

  const ash = (await wastes('link', '--for', 'Ash')).out;
  expect(await holderOf(ash)).toBe('player');
  expect((await wastes('link', '--list')).out).toContain('Ash');
  await wastes('link', '--for', 'Ash', '--revoke');
  expect(await holderOf(ash)).toBeUndefined();
});
