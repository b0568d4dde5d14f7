import fc from 'fast-check';
import { expect, test } from 'vitest';
import { drawChart } from './chart.ts';

const all = (node, tag) => [
  ...(node.tagName === tag ? [node] : []),
  ...(node.children ?? []).flatMap((child) => all(child, tag)),
];
const chartOf = (values, first = 1) =>
  drawChart('Score', [{ name: 'Ash', colour: 'red', values: new Map(values.map((n, i) => [first + i, n])) }], 100);
const labels = (chart) => all(chart, 'text').map(({ children }) => children[0].value);

test('the axes are labelled with round numbers', () => {
  expect(labels(chartOf([3, 10, 17], 4))).toEqual(['0', '5', '10', '15', '20', 'Turn 4', '5', '6']);
});

test('every point lies inside the plot, and every label is a whole number', () => {
  const values = fc.array(fc.oneof(fc.nat(5), fc.nat(100_000), fc.double({ min: 0, max: 9, noNaN: true })));
  fc.assert(
    fc.property(values, fc.integer({ min: 1, max: 300 }), (line, first) => {
      const chart = chartOf(line, first);
      const places = all(chart, 'polyline')[0].properties.points.split(/[ ,]/).map(Number);
      expect(places.filter((place) => !(place >= 0 && place <= 100))).toEqual([]);
      expect(labels(chart).filter((label) => !/^(Turn )?\d+$/.test(label))).toEqual([]);
    }),
  );
});
