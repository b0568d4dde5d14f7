import { IMAGE_SECTION } from '../images/section.ts';
import type { Section } from './section.ts';

/** By their keys in the file. */
export const SECTIONS: ReadonlyMap<string, Section> = new Map<string, Section>([['images', IMAGE_SECTION]]);
