import { expect } from 'vitest';
import { go, inspect, test } from '../support/browser.ts';
import { see } from './blood-horizon/steps.ts';

const SCRIPT = [
  'rules blood-horizon',
  'referee: add warlord Ash, Buzzards, Builder, Scorched Hills',
  'referee: add warlord Brand, Blackthumbs, General, Scorched Hills',
  'referee: start',
  ...Array(104).fill('referee: resolve'),
].join('\n');

test('a long campaign is fetched a little at a time, and its tables once', async ({ app }) => {
  const { join, say } = await app.script(SCRIPT);
  const page = await join('spectator');
  const maps: string[] = [];
  page.on('request', (request) => request.url().includes('/topics/map?') && maps.push(request.url()));

  await go(page, 'Map');
  const slider = page.getByRole('slider', { name: 'Turn' });
  await expect.poll(() => slider.getAttribute('max')).toBe('105');
  expect(maps).toEqual([]);
  await slider.press('Home');
  await expect.poll(() => slider.getAttribute('aria-valuetext')).toBe('Turn 1');
  expect(maps).toHaveLength(1);

  await go(page, 'World');
  const earlier = page.getByRole('button', { name: 'Show earlier turns' });
  await earlier.waitFor();
  await inspect(page, 'bh-long-charts');
  await earlier.click();
  await earlier.waitFor({ state: 'detached' });

  const [scene] = await Promise.all([page.waitForResponse(/knownPack=/), say('resolve')]);
  expect((await scene.json()).view.world.pack).toBeNull();
  await see(page, 'Turn 106');
});
