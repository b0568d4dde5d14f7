import type { ReactNode } from 'react';
import type { Emblem } from '../../../engine/profile.ts';
import { emblemShapes } from '../../../profiles/emblem.ts';
import type { Proportions } from '../../../profiles/profile.ts';

export default function EmblemShapes(props: { emblem: Emblem; colour: string; box: Proportions }): ReactNode {
  return emblemShapes(props.emblem, props.colour, props.box).map((shape) => <path key={shape.d} {...shape} />);
}
