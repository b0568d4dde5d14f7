import type { Element } from 'hast';
import { toHtml } from 'hast-util-to-html';
import { h, s } from 'hastscript';
import type { Block, Notice } from '../../engine/notice.ts';
import type { Seat, SeatId } from '../../engine/people.ts';
import type { Faces } from '../../engine/profile.ts';
import { drawFlag } from '../../profiles/draw.ts';
import { emblemShapes } from '../../profiles/emblem.ts';
import { FLAG, PORTRAIT, profileOf } from '../../profiles/profile.ts';
import { blockElements } from '../../publish/html.ts';
import { STYLE } from './style.ts';

/** One report. */
export interface Chapter {
  title: string;
  sections: { title: string | undefined; blocks: Block[]; headlines: { headline: string; seats: SeatId[] }[] }[];
}

export interface Chronicle {
  name: string;
  game: string;
  ending: string;
  /** As SVG. */
  map: string | undefined;
  seats: Pick<Seat, 'id' | 'name'>[];
  faces: Faces;
  chapters: Chapter[];
  closing: Notice | undefined;
}

/** Whoever opens the file, it can load nothing and run nothing. */
const POLICY = "default-src 'none'; img-src data:; style-src 'unsafe-inline'";

export function chroniclePage(chronicle: Chronicle): string {
  const { name, game, ending, map, seats, faces, chapters, closing } = chronicle;
  const head = h(
    'head',
    h('meta', { charset: 'utf-8' }),
    h('meta', { httpEquiv: 'Content-Security-Policy', content: POLICY }),
    h('meta', { name: 'viewport', content: 'width=device-width, initial-scale=1' }),
    h('title', `The chronicle of ${name}`),
    h('style', STYLE),
  );
  // Each flag is drawn once, however many headlines it stands beside.
  const symbols = seats.map(({ id }, place) =>
    s('symbol', { id: `flag-${place}`, viewBox: box(FLAG) }, drawFlag(faces, id)),
  );
  function flagOf(seat: SeatId): Element[] {
    const place = seats.findIndex(({ id }) => id === seat);
    return place < 0
      ? []
      : [s('svg.flag', { viewBox: box(FLAG), ariaHidden: 'true' }, s('use', { href: `#flag-${place}` }))];
  }
  const main = h(
    'main',
    h('header', h('p.kicker', `A chronicle of ${game}`), h('h1', name), h('p.ending', ending)),
    map && h('img.map', { src: `data:image/svg+xml;base64,${Buffer.from(map).toString('base64')}`, alt: 'The map' }),
    h(
      'section',
      h('h2', 'The players'),
      h('div.factions', ...seats.map((seat) => faction(seat, faces, flagOf(seat.id)))),
    ),
    contents(chapters),
    ...chapters.map((chapter, place) => article(chapter, place, flagOf)),
    closing && h('section', h('h2', closing.title), blockElements(closing.blocks)),
    h('footer', 'Written by Muster from the public reports.'),
  );
  const body = h('body', s('svg.symbols', { ariaHidden: 'true' }, symbols), main);
  return `<!doctype html>\n${toHtml(h('html', { lang: 'en' }, head, body))}\n`;
}

function box({ width, height }: { width: number; height: number }): string {
  return `0 0 ${width} ${height}`;
}

function faction(seat: Pick<Seat, 'id' | 'name'>, faces: Faces, flag: Element[]): Element {
  const { name, motto, lore, colour, portrait } = profileOf(faces, seat.id);
  const likeness =
    portrait &&
    ('image' in portrait
      ? h('img.portrait', { src: faces.images[portrait.image], alt: '' })
      : s(
          'svg.portrait',
          { viewBox: box(PORTRAIT), ariaHidden: 'true' },
          ...emblemShapes(portrait, colour, PORTRAIT).map((shape) => s('path', { ...shape })),
        ));
  return h(
    'div.faction',
    { style: `border-color: ${colour}` },
    likeness,
    h('h3', flag, seat.name),
    name ? h('p', h('strong', name)) : null,
    motto ? h('p.aside', `“${motto}”`) : null,
    lore ? h('p.lore', lore) : null,
  );
}

/** Each chapter by its leading headline. */
function contents(chapters: Chapter[]): Element {
  const entries = chapters.map(({ title, sections }, place) => {
    const [lead] = sections.flatMap(({ headlines }) => headlines);
    return h('li', h('a', { href: `#chapter-${place + 1}` }, lead?.headline ?? title));
  });
  return h('nav', { ariaLabel: 'Contents' }, h('h2', 'Contents'), h('ol', entries));
}

/** A chapter with headlines goes by its own title, which names the turn that it tells of and not the one that it opens. */
function article({ title, sections }: Chapter, place: number, flagOf: (seat: SeatId) => Element[]): Element {
  const lead = sections.find(({ headlines }) => headlines.length > 0);
  const parts = sections.map((section) => {
    const flags = (text: string): Element[] =>
      (section.headlines.find(({ headline }) => headline === text)?.seats ?? []).flatMap(flagOf);
    return h(
      'section',
      section !== lead && section.title ? h('h3', section.title) : null,
      blockElements(section.blocks, flags),
    );
  });
  return h('article', { id: `chapter-${place + 1}` }, h('h2', lead?.title ?? title), parts);
}
