import { grid } from '../../../engine/blocks.ts';
import type { Notice } from '../../../engine/notice.ts';
import { writeResources } from '../basics/amounts.ts';
import { originOfSetting, settingsInUse } from '../content/pack.ts';
import type { Pack } from '../content/schema.ts';
import { describeSetting, type SettingName } from '../content/settings.ts';
import { marked } from './marks.ts';
import { chapter } from './tables.ts';

// Apart from the other tables, because it needs the standard pack, which a player's first page must not carry.

export function settingsChapter(pack: Pack): Notice {
  const rows = settingsInUse(pack).map((name) => {
    const meaning = marked(describeSetting(name).description, originOfSetting(pack, name));
    return [name, settingValue(pack, name), meaning];
  });
  return chapter('Settings', [grid(['Setting', 'Value', 'Meaning'], rows)]);
}

function settingValue(pack: Pack, name: SettingName): string {
  const value = pack.settings[name];
  if (value === null) return 'none';
  if (typeof value === 'boolean') return value ? 'on' : 'off';
  if (Array.isArray(value)) return value.join(', ');
  return typeof value === 'object' ? writeResources(pack, value) : `${value}`;
}
