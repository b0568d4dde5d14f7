import { expect } from 'vitest';
import { inspect, test } from '../support/browser.ts';

// Every other browser test trusts `inspect`, so here it is shown pages that are known to be bad.

const PALE = 'color: #ddd';
const onPhone = (rules) => `@media (max-width: 600px) { ${rules} }`;

test.for([
  ['pale text', `p { ${PALE} }`, /at 1280 px.*color-contrast/s],
  ['text that is pale only on a phone', onPhone(`p { ${PALE} }`), /at 375 px.*color-contrast/s],
  ['a ground that is dark only on a phone', onPhone('main { background: #111 }'), /at 375 px.*color-contrast/s],
  [
    'pale text that only a phone shows',
    `p { ${PALE}; display: none } ${onPhone('p { display: block }')}`,
    /at 375 px.*color-contrast/s,
  ],
  ['a button that loses its name on a phone', onPhone('span { display: none }'), /at 375 px.*button-name/s],
  ['a page too wide for a phone', 'p { width: 500px }', /at 375 px.*less than or equal to 375/s],
])('inspect finds %s', async ([, css, fault], { browser, onTestFinished }) => {
  const page = await browser.newPage();
  onTestFinished(() => page.close());
  await page.setContent(`<!doctype html><html lang="en"><title>Bad</title><style>${css}</style>
    <main><p>Some words</p><button><span>Go</span></button></main>`);
  await expect(inspect(page, 'bad-page')).rejects.toThrow(fault);
});
