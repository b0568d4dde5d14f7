import { createElement } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';
import { expect, test } from 'vitest';
import { Figure } from './figure.tsx';

test.each([
  [{}, '3', 'Squads 3'],
  [{ signed: true }, '+3', 'Squads +3'],
  [{ children: '2 of 3' }, '2 of 3', 'Squads 2 of 3'],
])("a figure's name holds the text that it shows, so that it can be pressed by voice: %o", (props, shown, name) => {
  const html = renderToStaticMarkup(
    createElement(Figure, { label: 'Squads', total: { value: 3, terms: [] }, ...props }),
  );
  expect(html).toContain(`aria-label="${name}: show the working">${shown}</button>`);
});
