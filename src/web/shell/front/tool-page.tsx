import { lazy, type ReactNode } from 'react';
import { useParams } from 'react-router';
import { GAMES } from '../../games.ts';
import { NotFound, PlainFrame } from '../frame/plain-frame.tsx';
import { useRootLook } from '../frame/theme.tsx';

const TOOLS = GAMES.flatMap((game) => game.tools.map(({ path, load }) => ({ path, game, Component: lazy(load) })));

export function ToolPage(): ReactNode {
  const { path } = useParams();
  const tool = TOOLS.find((candidate) => candidate.path === path);
  useRootLook('game', tool?.game.id ?? '');
  return <PlainFrame>{tool ? <tool.Component /> : <NotFound />}</PlainFrame>;
}
