import { z } from 'zod';
import { grid, heading, line, list } from '../../engine/blocks.ts';
import type { Block, Notice } from '../../engine/notice.ts';
import { joinWords } from '../../language/text.ts';
import { type Pack, standardPack } from './content/pack.ts';
import rules from './content/rules.yaml';
import { describeSetting, SETTING_NAMES, type Settings, writeSetting } from './content/settings.ts';
import { COMMANDS } from './language/read.ts';
import { burstTable, reachTable, spaceTable } from './scale/tables.ts';

const ruleSchema = z.strictObject({ name: z.string(), says: z.string().optional(), assumes: z.string().optional() });
export const CHAPTERS = z.record(z.string(), z.array(ruleSchema)).parse(rules);

export function rulebook(pack: Pack): Notice[] {
  const { settings } = pack;
  const chapters = Object.entries(CHAPTERS).map(([title, entries]) =>
    page(title, ...entries.flatMap((rule) => writeRule(rule, settings))),
  );
  return [
    page('What the table supplies', ...supplied(pack)),
    ...chapters,
    page('Tables of scale', reachTable(settings.offLadder), burstTable(settings.offLadder), spaceTable()),
    page('Settings', settingsTable(settings)),
    page('Typed commands', list([...COMMANDS.usages(), 'overrule COMMAND because REASON'])),
  ];
}

function page(title: string, ...blocks: Block[]): Notice {
  return { topic: 'rules', title, blocks };
}

function supplied({ unlocked, implausible }: Pack): Block[] {
  return [
    line(
      'Muster knows the barracks, squad and scaled combat rules of Annulus. It does not know the core rules, so you enter:',
    ),
    list([
      "Each base's ratings, facilities and income.",
      'Archetypes, abilities and ratings, which Muster records but reads no effect into.',
      "Size, armour, a lone creature's pools, and each attack's reach, area, damage and roll to hit.",
      'The turn order, impairments, and damage or healing from anything else.',
    ]),
    line(`Unlocked archetypes: ${joinWords(unlocked) || 'none'}.`),
    line(`Implausible for soldiers: ${joinWords(implausible) || 'none'}.`),
  ];
}

function writeRule({ name, says, assumes }: z.infer<typeof ruleSchema>, settings: Settings): Block[] {
  const standard = standardPack().settings;
  const filled = (text: string): string =>
    SETTING_NAMES.reduce((result, setting) => {
      const house = settings[setting] === standard[setting] ? '' : ' (house rule)';
      return result.replaceAll(`{${setting}}`, `${writeSetting(settings[setting])}${house}`);
    }, text);
  return [
    heading(name),
    ...(says ? [line(filled(says))] : []),
    ...(assumes ? [line(`Assumed: ${filled(assumes)}`, 'aside')] : []),
  ];
}

function settingsTable(settings: Settings): Block {
  const standard = standardPack().settings;
  const rows = SETTING_NAMES.map((name) => {
    const { origin, description } = describeSetting(name);
    const usual = origin === 'source' ? "The game's text" : 'Assumed';
    const from = settings[name] === standard[name] ? usual : 'House rule';
    return [name, writeSetting(settings[name]), from, description];
  });
  return grid(['Setting', 'Value', 'Origin', 'Meaning'], rows);
}
