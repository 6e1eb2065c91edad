import { expect, test } from 'vitest';
import { reportWith } from '../document/render-document.js';
import { mainOf, partsOf, textsOf } from './render-plan.js';

test("a record's long field comes in small parts, whole and with its changes", () => {
  const lines = Array.from({ length: 1500 }, (_, index) => `Paragraph ${index} is here.`);
  const [before, after] = [lines.with(1400, 'Paragraph 1400 is there.'), lines].map((all) =>
    reportWith({ appendix: all.join('\n\n') }),
  );
  expect(Math.max(...[...partsOf(after)].map((html) => html?.split('<p>').length ?? 0))).toBeLessThan(300);
  expect(textsOf(mainOf(after), '[data-field=appendix] p')).toEqual(lines);
  expect(textsOf(mainOf(after, before), '[data-field=appendix] :is(del, ins)')).toEqual(['there', 'here']);
});
