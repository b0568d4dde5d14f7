import {
  mdiAnchor,
  mdiAxeBattle,
  mdiBarley,
  mdiBird,
  mdiChessKnight,
  mdiChessRook,
  mdiCog,
  mdiCrown,
  mdiDominoMask,
  mdiEye,
  mdiFire,
  mdiHammer,
  mdiLightningBolt,
  mdiMoonWaningCrescent,
  mdiNinja,
  mdiPaw,
  mdiPineTree,
  mdiPirate,
  mdiRacingHelmet,
  mdiRadioactive,
  mdiRobotAngry,
  mdiSkull,
  mdiSnake,
  mdiSpider,
  mdiStar,
  mdiSwordCross,
  mdiWater,
  mdiWhiteBalanceSunny,
} from '@mdi/js';
import type { Charge, Division, Emblem } from '../engine/profile.ts';
import { luminanceOf, mix } from './colours.ts';
import { type Proportions, TRIMS } from './profile.ts';

/** An SVG path's attributes. Plain data, so that a page and a file can each draw it in their own way. */
export interface Shape {
  d: string;
  fill: string;
  transform: string;
}

const CHARGE_SIDE = 24;

export const CHARGE_PATHS: Record<Charge, string> = {
  skull: mdiSkull,
  cog: mdiCog,
  flame: mdiFire,
  swords: mdiSwordCross,
  sun: mdiWhiteBalanceSunny,
  eye: mdiEye,
  tower: mdiChessRook,
  bolt: mdiLightningBolt,
  crown: mdiCrown,
  drop: mdiWater,
  bird: mdiBird,
  radiation: mdiRadioactive,
  moon: mdiMoonWaningCrescent,
  axe: mdiAxeBattle,
  spider: mdiSpider,
  star: mdiStar,
  horse: mdiChessKnight,
  snake: mdiSnake,
  anchor: mdiAnchor,
  tree: mdiPineTree,
  paw: mdiPaw,
  hammer: mdiHammer,
  wheat: mdiBarley,
  hood: mdiNinja,
  helm: mdiRacingHelmet,
  mask: mdiDominoMask,
  pirate: mdiPirate,
  robot: mdiRobotAngry,
  none: '',
};

/** The trim's part of a square of side 12. Each leaves the middle clear, so that the charge lies on one colour. */
const DIVISION_PATHS: Record<Division, string> = {
  plain: '',
  hoist: 'M0 0h2.6v12H0zM9.4 0H12v12H9.4z',
  band: 'M0 0h12v1.8H0zM0 10.2h12V12H0z',
  bend: 'M0 0h4.6L0 8zM12 12H7.4L12 4z',
  chevron: 'M0 0l3 6l-3 6zM12 0L9 6l3 6z',
  quarters: 'M0 0h2.8v6H0zM9.2 6H12v6H9.2z',
  border: 'M0 0h12v12H0zM1.1 1.5v9h9.8v-9z',
  saltire: 'M0 0h3.4L0 4.6zM12 0v4.6L8.6 0zM0 12V7.4L3.4 12zM12 12H8.6L12 7.4z',
  teeth: 'M0 0h1l2 2l-2 2l2 2l-2 2l2 2l-2 2H0zM12 0h-1L9 2l2 2l-2 2l2 2l-2 2l2 2h1z',
};

/** Above this a dark charge shows better than a pale one. */
const PALE_FIELD = 0.28;

export function shadeOf(colour: string): string {
  return mix(colour, TRIMS.Soot, 0.55);
}

/** From back to front, in a box that starts at (0, 0). */
export function emblemShapes({ division, charge, trim }: Emblem, colour: string, box: Proportions): Shape[] {
  const { width, height } = box;
  const field = `scale(${width / 12} ${height / 12})`;
  const side = Math.min(width * 0.6, height * 0.8);
  const shapes = [
    { d: 'M0 0h12v12H0z', fill: colour, transform: field },
    { d: DIVISION_PATHS[division], fill: trim ?? shadeOf(colour), transform: field },
    {
      d: CHARGE_PATHS[charge],
      fill: luminanceOf(colour) > PALE_FIELD ? TRIMS.Soot : TRIMS.Bone,
      transform: `translate(${width / 2} ${height / 2}) scale(${(side / CHARGE_SIDE).toFixed(2)}) translate(-12 -12)`,
    },
  ];
  return shapes.filter(({ d }) => d !== '');
}
