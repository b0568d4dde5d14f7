import { z } from 'zod';
import { writeSetting } from '../../commands/house-rules.ts';
import { grid, heading, line, list } from '../../engine/blocks.ts';
import { noteOf } from '../../engine/house-rules.ts';
import type { Block, Notice } from '../../engine/notice.ts';
import { joinWords } from '../../language/text.ts';
import { type Pack, type Rounding, SETTING_NAMES, settingsSchema, standardPack } from './content/pack.ts';
import rules from './content/rules.yaml';
import { scaleBurst, scaleReach, writeBurst, writeReach } from './scale/ladder.ts';
import { describeSpace, MAX_SQUAD_SIZE } from './scale/space.ts';

const ruleSchema = z.strictObject({ name: z.string(), says: z.string().optional(), assumes: z.string().optional() });
export const CHAPTERS = z.record(z.string(), z.array(ruleSchema)).parse(rules);

export function rulebook(pack: Pack): Notice[] {
  const { settings } = pack;
  const chapters = Object.entries(CHAPTERS).map(([title, entries]) =>
    page(title, ...entries.flatMap((rule) => writeRule(rule, pack))),
  );
  return [
    page('What the table supplies', ...supplied(pack)),
    ...chapters,
    page('Tables of scale', reachTable(settings.offLadder), burstTable(settings.offLadder), spaceTable()),
    page('Settings', settingsTable(pack)),
  ];
}

export function page(title: string, ...blocks: Block[]): Notice {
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

function writeRule({ name, says, assumes }: z.infer<typeof ruleSchema>, pack: Pack): Block[] {
  const { settings } = pack;
  const standard = standardPack().settings;
  const filled = (text: string): string =>
    SETTING_NAMES.reduce((result, setting) => {
      const house = settings[setting] === standard[setting] ? '' : ' (house rule)';
      return result.replaceAll(`{${setting}}`, `${writeSetting({}, pack, setting)}${house}`);
    }, text);
  return [
    heading(name),
    ...(says ? [line(filled(says))] : []),
    ...(assumes ? [line(`Assumed: ${filled(assumes)}`, 'aside')] : []),
  ];
}

function settingsTable(pack: Pack): Block {
  const { settings } = pack;
  const standard = standardPack().settings;
  const rows = SETTING_NAMES.map((name) => {
    const { origin, description } = noteOf(settingsSchema.shape[name]);
    const usual = origin === 'source' ? "The game's text" : 'Assumed';
    const from = settings[name] === standard[name] ? usual : 'House rule';
    return [name, writeSetting({}, pack, name), from, description];
  });
  return grid(['Setting', 'Value', 'Origin', 'Meaning'], rows);
}

const RUNGS = [1, 2, 5, 10, 20, 50, 100, 200];

/** The game's table of bursts stops here. */
const LAST_PRINTED_RADIUS = 50;

function reachTable(rounding: Rounding): Block {
  const rows = RUNGS.map((metres) => [`${metres} m`, writeReach(scaleReach(metres, rounding))]);
  return grid(['Reach', 'On the map'], rows);
}

function burstTable(rounding: Rounding): Block {
  const rows = RUNGS.map((metres) => {
    const burst = scaleBurst(metres, rounding);
    const scaled = `${writeBurst(burst)}${metres > LAST_PRINTED_RADIUS ? ' (assumed)' : ''}`;
    return [`${metres} m`, scaled, burst.fullSpaces, burst.halfSpaces];
  });
  return grid(['Radius', 'On the map', 'Full spaces', 'Half spaces'], rows);
}

function spaceTable(): Block {
  const sizes = Array.from({ length: MAX_SQUAD_SIZE }, (_, index) => index + 1);
  return grid(
    ['Size', 'Lone creature', 'Squad'],
    sizes.map((size) => [`${size}`, describeSpace(size, false), describeSpace(size, true)]),
  );
}
